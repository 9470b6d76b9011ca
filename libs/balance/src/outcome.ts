import { findNewestRules } from '@crumbtrail/catalog';
import { type Card, type CardId, type Game, itemAt, range, type Seat, type Tagged } from '@crumbtrail/engine';
import { luckOf, type Plan, play, type Played } from './play';

/** The statistics kept from one simulated match. */
export interface Outcome {
  readonly match: number;
  readonly commands: number;
  readonly chains: number;
  /** The type of the event that opens a chain, such as `TurnStarted`. */
  readonly chainEvent: string;
  readonly ending: string;
  readonly hasElimination: boolean;
  readonly starter: Seat;
  /** Each seat's share of the win. */
  readonly shares: readonly number[];
  readonly openingHands: readonly (readonly CardId[])[];
  readonly trial: Trial | null;
}

/** One use of a card that is never shuffled, and its seat's gain in win share over a replay without that use. */
interface Trial {
  readonly card: CardId;
  readonly gain: number;
  /** How many uses it was sampled from. Unweighted, a use that ends its match early would count for too much. */
  readonly weight: number;
}

export interface Batch {
  readonly plan: Plan;
  readonly first: number;
  readonly count: number;
  /** Whether to measure trials. Each plays its match a second time. */
  readonly withTrials: boolean;
}

export function playBatch({ plan, first, count, withTrials }: Batch): Outcome[] {
  const game = findNewestRules(plan.game);
  if (!game) throw new Error(`There is no game "${plan.game}"`);
  return range(count).map((offset) => {
    const match = first + offset;
    const played = play(game, plan, match);
    const chains = played.events.filter((event) => game.opensChain(event));
    const last = itemAt(played.events, played.events.length - 1);
    return {
      match,
      commands: played.steps.length,
      chains: chains.length,
      chainEvent: chains[0]?.type ?? '',
      ending: 'by' in last && typeof last.by === 'string' ? last.by : last.type,
      hasElimination: plan.bots.some((_, seat) => game.isOut?.(played.closing, seat)),
      starter: itemAt(played.steps, 0).seat,
      shares: plan.bots.map((_, seat) => shareOf(played, seat)),
      openingHands: (game.summary(played.opening).hands ?? []) as CardId[][],
      trial: withTrials ? tryWithout(game, plan, match, played) : null,
    };
  });
}

function shareOf({ winners }: Played, seat: Seat): number {
  return winners.includes(seat) ? 1 / winners.length : 0;
}

function tryWithout(game: Game, plan: Plan, match: number, played: Played): Trial | null {
  const undealt = plan.cards.filter(({ id }) => !played.shuffled.has(id));
  const uses = played.steps.flatMap(({ seat, command }, step) =>
    undealt.filter((card) => isUsedBy(command, card)).map(({ id }) => ({ card: id, seat, step })),
  );
  if (uses.length === 0) return null;
  const { card, seat, step } = itemAt(uses, luckOf(plan, match, 'sampling').pick(range(uses.length)));
  const gain = shareOf(played, seat) - shareOf(play(game, plan, match, step), seat);
  return { card, gain, weight: uses.length };
}

/** A command names a card by its id, or by a flag that is called after its kind. */
function isUsedBy(command: Tagged, card: Card): boolean {
  return Object.entries(command).some(([field, value]: [string, unknown]) =>
    value === true ? 'kind' in card && card.kind === field : field !== 'type' && [value].flat().includes(card.id),
  );
}
