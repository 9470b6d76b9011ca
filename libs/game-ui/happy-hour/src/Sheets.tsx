import { allOfKind, FULL_MEAL_BONUS, type HappyHourState, isLastRound, PILLS } from '@crumbtrail/happy-hour';
import { Note, type SeatWording, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { CardRow } from './CardFace';
import { tableMessages } from './messages/table';

export function RemediesSheet({ state }: { state: HappyHourState }): ReactNode {
  return (
    <>
      <Note>{useText(tableMessages)('remedies.help', { pills: PILLS })}</Note>
      <CardRow cards={allOfKind(state, 'remedy')} />
    </>
  );
}

export function MealSheet({ state }: { state: HappyHourState }): ReactNode {
  return (
    <>
      <CardRow cards={state.table} />
      <Note>{useText(tableMessages)('meal.help', { bonus: FULL_MEAL_BONUS })}</Note>
    </>
  );
}

/** Shows how near the end is: the cards left in the deck, and the seats not yet invited. */
export function EveningSheet({ state, wording }: { state: HappyHourState; wording: SeatWording }): ReactNode {
  const t = useText(tableMessages);
  const { deck, uninvited, discards } = state;
  const names = wording.names(uninvited);
  return (
    <>
      <Note>{t.rich('evening.deck', { count: deck.length })}</Note>
      <Note>
        {t.rich('evening.uninvited', { count: uninvited.length, names })}{' '}
        {t.rich(isLastRound(state) ? 'evening.last' : 'evening.reshuffle')}
      </Note>
      <Note>{t('evening.discards', { count: discards.length })}</Note>
      <CardRow cards={discards} />
    </>
  );
}
