import { itemAt } from '@crumbtrail/engine';
import { billFor, type HappyHourCommand, type HappyHourState, isLastRound, type Organ } from '@crumbtrail/happy-hour';
import type { Hint, SeatWording, Text } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { type BillPreview, rescuesFrom } from './bill-preview';
import type { CardWords } from './card-words';
import { cardsFor } from './hint-pointer';
import type { promptMessages } from './messages/prompt';
import type { Ordering } from './use-order';

export interface Situation {
  readonly state: HappyHourState;
  readonly wording: SeatWording;
  readonly ordering: Ordering;
  readonly preview: BillPreview;
  /** What the viewer has lost in this meal. */
  readonly lost: readonly Organ[];
  readonly hint?: Hint<HappyHourCommand>;
  readonly words: CardWords;
  readonly t: Text<keyof (typeof promptMessages)['en']>;
}

export function questionTitle({ state, wording, ordering: { command, targets }, lost, words, t }: Situation): string {
  if (state.outcome) return t('over');
  const values = wording.about(state.waiting[0] ?? state.inviter, state.guest);
  if (!command) return t(`${state.question}.theirs`, values);
  return t(targets.length > 0 ? 'friend.mine' : `${command.type}.mine`, { ...values, organs: words.organs(lost) });
}

/** The prompt's detail, by priority: why a tap failed, a hint, a warning, what a pick does, how to answer. */
export function questionDetail(situation: Situation): ReactNode {
  const { state, wording, ordering, preview, words, t } = situation;
  const { inspected, command } = ordering;
  const card = inspected === null ? null : itemAt(ordering.row, inspected);
  const reason = inspected === null ? null : ordering.whyNot(inspected);
  const inspection =
    card &&
    t.rich('inspect', { card: words.name(card), does: words.does(card), why: reason ? t(`why.${reason}`) : '' });
  if (reason) return inspection;

  const urgent = advice(situation) ?? warning(situation);
  if (urgent) return urgent;
  const joining = preview.meal.diners.slice(state.diners.length);
  if (joining.length > 0) return t.rich('joins', { names: wording.names(joining) });
  if (command) return inspection ?? t.rich(`${command.type}.help`);

  if (state.outcome) return null;
  if (wording.seat !== null && state.choices[wording.seat]) return t('waiting.chosen');
  if (isLastRound(state)) return t.rich('waiting.last', { count: state.uninvited.length });
  return t(wording.seat !== null && preview.billOf(wording.seat) ? 'waiting.dining' : 'waiting.desk');
}

/** A hint in full words, so that it can be followed without seeing the pointer. */
function advice({ state, wording, ordering, hint, words, t }: Situation): ReactNode {
  const command = hint?.isSpelledOut ? hint.command : null;
  if (!command || wording.seat === null) return null;
  const isPicked = ordering.pointed.isConfirm && ordering.order.picks.length > 0;
  if (isPicked) return null;
  const ids = cardsFor(state, wording.seat, command);
  const cards = words.names(ids);
  if (command.type === 'answer' && command.friend !== undefined)
    return t.rich('hint.friend', { cards, target: wording.name(command.friend) });
  return t.rich(`hint.${command.type}`, { cards, count: ids.length });
}

function warning({ state, wording: { seat }, preview, words, t }: Situation): ReactNode {
  const bill = seat === null ? null : preview.billOf(seat);
  if (seat === null || !bill || bill.lost.length === 0) return null;
  const isSideEffect = billFor(preview.meal, seat).lost.length === 0;
  const remedies = rescuesFrom(bill, preview.meal, seat).map((id) => words.name(id));
  const canChoose = remedies.length > 0 && !state.choices[seat];
  const rescue = isSideEffect ? t('rescue.sideEffect') : canChoose ? t('rescue', { remedies: t.either(remedies) }) : '';
  return t.rich(bill.dies ? 'warning.death' : 'warning.organs', { organs: words.organs(bill.lost), rescue });
}
