import { itemAt, type Seat } from '@crumbtrail/engine';
import {
  billFor,
  boardOf,
  type HappyHourCommand,
  type HappyHourState,
  isLastRound,
  type Organ,
} from '@crumbtrail/happy-hour';
import type { Hint, SeatWording, Text } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { billForWholeMeal, type BillPreview, rescuesFrom } from './bill-preview';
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

/** The prompt's detail, by priority: why a tap failed, a hint, a warning, a rival's peril, what a pick does, how to answer. */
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
  const peril = perilOfRivals(situation);
  if (joining.length > 0 && !peril) return t.rich('joins', { names: wording.names(joining) });
  // At the bill, the meal can no longer be changed, and one's own choice matters more.
  if (peril && command?.type !== 'settle') return peril;
  if (command?.type === 'settle' && wording.seat !== null && boardOf(state, wording.seat).pills === 0)
    return inspection ?? t('settle.noPills');
  if (command) return inspection ?? t.rich(`${command.type}.help`);

  if (state.outcome) return null;
  if (wording.seat !== null && state.choices[wording.seat]) return t('waiting.chosen');
  const isDining = wording.seat !== null && preview.billOf(wording.seat) !== null;
  if (!isDining && state.table.length > 0) return stakes(situation);
  if (isLastRound(state)) return t.rich('waiting.last', { count: state.uninvited.length });
  return t(isDining ? 'waiting.dining' : 'waiting.desk');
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

/** The worst that the meal would do to the other diners, before their secret choices. */
function perilOfRivals({ wording, preview, words, t }: Situation): ReactNode {
  const rivals = preview.meal.diners.filter((seat) => seat !== wording.seat);
  const dying = rivals.filter((seat) => preview.billOf(seat)?.dies);
  if (dying.length > 0) return t.rich('peril.death', { names: wording.names(dying) });
  const lostBy = (seat: Seat): readonly Organ[] => preview.billOf(seat)?.lost ?? [];
  const hurt = rivals.filter((seat) => lostBy(seat).length > 0);
  const organs = words.organs(hurt.flatMap(lostBy));
  return hurt.length > 0 && t.rich('peril.organs', { names: wording.names(hurt), count: hurt.length, organs });
}

function stakes({ state, words, t }: Situation): ReactNode {
  const bill = billForWholeMeal(state);
  const damage = words.damage(bill.damage);
  return t.rich('stakes', { points: bill.points, damage, harms: damage ? 'yes' : 'no' });
}
