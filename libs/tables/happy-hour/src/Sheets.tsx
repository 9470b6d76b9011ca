import { allOfKind, FULL_MEAL_BONUS, type HappyHourState, isLastRound, PILLS } from '@crumbtrail/happy-hour';
import { type Cast, Note, useText } from '@crumbtrail/ui';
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

/** How near the end is, by each of the two piles. */
export function EveningSheet({ state, cast }: { state: HappyHourState; cast: Cast }): ReactNode {
  const t = useText(tableMessages);
  const { deck, uninvited, discards } = state;
  const names = cast.names(uninvited);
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
