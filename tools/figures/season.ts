import { itemAt, range, seededChance, seededWords, sum } from '@crumbtrail/engine';
import { type FinishedMatch, formGroups, Ledger, NO_STANDING, shownRating } from '@crumbtrail/ratings';

interface Season {
  readonly seed: number;
  readonly players: number;
  /** Every player queues once in each. */
  readonly rounds: number;
  /** The standard deviation of the luck that is added to a strength in each match. Strengths have 1. */
  readonly luck: number;
  /** `winner`: the rest tie behind the best. `full`: everyone has a place of their own. */
  readonly places: 'winner' | 'full';
}

const GAMES = [{ id: 'game', seats: { min: 4, max: 4 } }];
/** How many are in the queue together. So few that close ratings are not always to be had. */
const QUEUE_LENGTH = 20;
const WAITED_MS = 120_000;

/** Spearman's correlation between true strengths and shown ratings, after a season through the real queue and ledger. */
export function seasonCorrelation({ seed, players, rounds, luck, places }: Season): number {
  const normal = normalDraws(seed);
  const chance = seededChance(-seed);
  const strengths = range(players).map(normal);
  const ledger = new Ledger();
  const ratingOf = (player: number): number => shownRating(ledger.standings.get(String(player)) ?? NO_STANDING);

  for (let round = 0; round < rounds; round++) {
    const arrivals = chance.shuffle('arrivals', range(players));
    while (arrivals.length > 0) {
      const queue = arrivals
        .splice(0, QUEUE_LENGTH)
        .map((player, joinedAt) => ({ player, joinedAt, ratings: { game: ratingOf(player) } }));
      for (const { players: group } of formGroups(queue, {
        games: GAMES,
        now: WAITED_MS,
        playing: players - queue.length,
      })) {
        const seated = group.map(({ player }) => player);
        const forms = seated.map((player) => itemAt(strengths, player) + luck * normal());
        const order = forms.map((own) => 1 + forms.filter((other) => other > own).length);
        ledger.enter(finished(seated, places === 'full' ? order : order.map((place) => Math.min(place, 2))));
      }
    }
  }
  return rankCorrelation(strengths, range(players).map(ratingOf));
}

export function rankCorrelation(first: readonly number[], second: readonly number[]): number {
  const [a, b] = [centredRanks(first), centredRanks(second)];
  const dot = (x: number[], y: number[]): number => sum(x.map((value, index) => value * itemAt(y, index)));
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/** Equal values share the mean of their ranks. */
function centredRanks(values: readonly number[]): number[] {
  return values.map((own) => sum(values.map((other) => Math.sign(own - other))) / 2);
}

/** By Box and Muller's method. */
function normalDraws(seed: number): () => number {
  const word = seededWords(seed);
  const uniform = (): number => (word() + 0.5) / 2 ** 32;
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

function finished(players: readonly number[], places: readonly number[]): FinishedMatch {
  return {
    ...{ id: '', game: '', tableId: '', ranked: true, endedAt: 0, hadWinner: true },
    outcome: { kind: 'result', winners: [places.indexOf(1)], places },
    seats: players.map((player) => ({ userId: String(player), departure: null, departedAt: null, statistics: {} })),
  };
}
