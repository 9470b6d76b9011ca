import { itemAt } from '@crumbtrail/engine';
import { billFor, type HappyHourCommand, type HappyHourState, isLastRound, type Organ } from '@crumbtrail/happy-hour';
import type { Cast, Hint, Text } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import type { promptMessages } from './messages/prompt';
import { type Outlook, rescuesFrom } from './outlook';
import { cardsFor } from './pointing';
import type { Ordering } from './use-order';
import type { Words } from './words';

export interface Situation {
  readonly state: HappyHourState;
  readonly cast: Cast;
  readonly ordering: Ordering;
  readonly outlook: Outlook;
  /** What the viewer has lost in this meal. */
  readonly lost: readonly Organ[];
  readonly hint?: Hint<HappyHourCommand>;
  readonly words: Words;
  readonly t: Text<keyof (typeof promptMessages)['en']>;
}

export function questionTitle({ state, cast, ordering: { command, targets }, lost, words, t }: Situation): string {
  if (state.outcome) return t('over');
  const values = cast.about(state.waiting[0] ?? state.inviter, state.guest);
  if (!command) return t(`${state.question}.theirs`, values);
  return t(targets.length > 0 ? 'friend.mine' : `${command.type}.mine`, { ...values, organs: words.organs(lost) });
}

/** The most pressing thing to know: why a tap did nothing, a hint, danger, what a pick does, then how to answer. */
export function questionDetail(situation: Situation): ReactNode {
  const { state, cast, ordering, outlook, words, t } = situation;
  const { inspected, command } = ordering;
  const card = inspected === null ? null : itemAt(ordering.row, inspected);
  const reason = inspected === null ? null : ordering.whyNot(inspected);
  const inspection =
    card &&
    t.rich('inspect', { card: words.name(card), does: words.does(card), why: reason ? t(`why.${reason}`) : '' });
  if (reason) return inspection;

  const urgent = advice(situation) ?? warning(situation);
  if (urgent) return urgent;
  const joining = outlook.meal.diners.slice(state.diners.length);
  if (joining.length > 0) return t.rich('joins', { names: cast.names(joining) });
  if (command) return inspection ?? t.rich(`${command.type}.help`);

  if (state.outcome) return null;
  if (cast.seat !== null && state.choices[cast.seat]) return t('waiting.chosen');
  if (isLastRound(state)) return t.rich('waiting.last', { count: state.uninvited.length });
  return t(cast.seat !== null && outlook.billOf(cast.seat) ? 'waiting.dining' : 'waiting.desk');
}

/** All of a suggested command, so that it can be followed without seeing the pointer. */
function advice({ state, cast, ordering, hint, words, t }: Situation): ReactNode {
  const command = hint?.isSpelledOut ? hint.command : null;
  if (!command || cast.seat === null) return null;
  const isPicked = ordering.pointed.isConfirm && ordering.order.picks.length > 0;
  if (isPicked) return null;
  const ids = cardsFor(state, cast.seat, command);
  const cards = words.names(ids);
  if (command.type === 'answer' && command.friend !== undefined)
    return t.rich('hint.friend', { cards, target: cast.name(command.friend) });
  return t.rich(`hint.${command.type}`, { cards, count: ids.length });
}

function warning({ state, cast: { seat }, outlook, words, t }: Situation): ReactNode {
  const bill = seat === null ? null : outlook.billOf(seat);
  if (seat === null || !bill || bill.lost.length === 0) return null;
  const isSideEffect = billFor(outlook.meal, seat).lost.length === 0;
  const remedies = rescuesFrom(bill, outlook.meal, seat).map((id) => words.name(id));
  const canChoose = remedies.length > 0 && !state.choices[seat];
  const rescue = isSideEffect ? t('rescue.sideEffect') : canChoose ? t('rescue', { remedies: t.either(remedies) }) : '';
  return t.rich(bill.dies ? 'warning.death' : 'warning.organs', { organs: words.organs(bill.lost), rescue });
}
