import { distinct, type Seat, sum } from '@crumbtrail/engine';
import type { HappyHourEvent, Organ } from '@crumbtrail/happy-hour';
import type { Logged } from '@crumbtrail/protocol';
import type { ReactNode } from 'react';
import { art } from './art';
import type { StoryContext } from './story';

/** With this few cards in the deck, the bar is about to close. */
export const LAST_ORDERS_AT = 12;

export interface Headline {
  readonly icon: string;
  readonly words: ReactNode;
  readonly isGrave?: boolean;
}

export interface Gain {
  readonly seq: number;
  readonly points: number;
}

/** What the latest bill that a seat paid gave it. */
export function lastGain(events: readonly Logged<HappyHourEvent>[], seat: Seat): Gain | undefined {
  return events.filter((event) => event.type === 'BillPaid').findLast((paid) => paid.seat === seat);
}

export function lostInThisMeal(events: readonly HappyHourEvent[], seat: Seat | null): Organ[] {
  const meal = events.slice(events.findLastIndex(({ type }) => type === 'MealStarted'));
  return meal.flatMap((event) => (event.type === 'OrganLost' && event.seat === seat ? [event.organ] : []));
}

/** Headlines for some new events, most serious first. `deck` is the deck's size after them. */
export function headlinesFor(
  events: readonly HappyHourEvent[],
  deck: number,
  { t, wording, words }: StoryContext,
): Headline[] {
  const namesIn = (some: readonly { seat: Seat }[]): string => wording.names(distinct(some.map(({ seat }) => seat)));
  const deaths = events.filter((event) => event.type === 'SeatDied');
  const survives = ({ seat }: { seat: Seat }): boolean => !deaths.some((death) => death.seat === seat);
  const losses = events.filter((event) => event.type === 'OrganLost').filter(survives);
  const overflows = events.filter((event) => event.type === 'BillPaid').filter(({ diverted }) => diverted > 0);
  const doses = events.filter((event) => event.type === 'RemediesTaken');
  const voiding = events.find((event) => event.type === 'SaladsVoided');
  const drawn = sum(events.map((event) => (event.type === 'CardsDrawn' ? event.count : 0)));
  const headlines: Headline[] = [];

  for (const of of distinct(deaths.map((death) => death.of))) {
    headlines.push({
      icon: art.dead,
      isGrave: true,
      words: t.rich('news.died', { of, names: namesIn(deaths.filter((death) => death.of === of)) }),
    });
  }
  if (events.some(({ type }) => type === 'LastRoundCalled'))
    headlines.push({ icon: art.bell, words: t.rich('news.lastRound') });
  const [loss] = losses;
  if (loss) {
    const isOneSeat = losses.every(({ seat }) => seat === loss.seat);
    const values = {
      ...wording.about(loss.seat),
      organs: words.organs(losses.map(({ organ }) => organ)),
      names: namesIn(losses),
    };
    headlines.push({ icon: art.hurt, isGrave: true, words: t.rich(isOneSeat ? 'news.organ' : 'news.organs', values) });
  }
  if (deck > 0 && deck <= LAST_ORDERS_AT && deck + drawn > LAST_ORDERS_AT)
    headlines.push({ icon: art.bell, words: t.rich('news.closing', { count: deck }) });
  if (overflows.length > 0)
    headlines.push({ icon: art.organs.star, words: t.rich('news.diverted', { names: namesIn(overflows) }) });
  const [dose] = doses;
  if (dose) {
    const values = {
      ...wording.about(dose.seat),
      cards: words.names(dose.remedies),
      does: dose.remedies.map((id) => words.does(id)).join(' '),
      names: namesIn(doses),
    };
    headlines.push({ icon: art.pill, words: t.rich(doses.length === 1 ? 'news.remedies' : 'news.pills', values) });
  }
  if (voiding)
    headlines.push({
      icon: words.icon(voiding.card),
      words: t.rich('news.voided', { card: words.name(voiding.card) }),
    });
  return headlines;
}
