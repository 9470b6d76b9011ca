import {
  type Chance,
  distinct,
  fold,
  type Game,
  isRefusal,
  range,
  type Refusal,
  type Seat,
  seededChance,
  type Tagged,
  type Viewer,
} from '@crumbtrail/engine';
import { type CommitLocation, located } from './law';
import { Random } from './random';

/** A match that is still going after this many commits counts as endless. */
export const MAX_COMMITS = 5000;

export type Cause = 'start' | 'expiry' | { readonly seat: Seat; readonly command: Tagged };

export interface Commit extends CommitLocation {
  readonly before: unknown;
  readonly cause: Cause;
  readonly events: readonly Tagged[];
  readonly after: unknown;
}

export type Match = readonly Commit[];

/** Seed 0 is a match in which nobody ever answers. In the others, time runs out now and then. */
export function playRandomMatch(game: Game, seats: number, seed: number): Match {
  const random = new Random(seed);
  const commits: Commit[] = [];
  let before = blankState({ game, seats }, 'referee');
  do {
    const location = { game, seats, seed, number: commits.length };
    const commit = located(location, (): Commit => {
      const cause = location.number === 0 ? 'start' : seed === 0 ? 'expiry' : randomCause(game, before, random);
      const outcome = outcomeOf(game, before, cause, luckAt(location));
      if (isRefusal(outcome)) throw new Error(`legal lists what ${outcome.rule} refuses: ${JSON.stringify(cause)}`);
      return { ...location, before, cause, events: outcome, after: fold(game, before, outcome) };
    });
    commits.push(commit);
    before = commit.after;
  } while (game.status(before).kind !== 'result' && commits.length < MAX_COMMITS);
  return commits;
}

/** Picks a type of command first, so that a type with many forms does not crowd out the rare ones. */
export function randomCause(game: Game, state: unknown, random: Random): Cause {
  const status = game.status(state);
  if (status.kind === 'result' || status.waiting.length === 0) return 'expiry';
  // Windows often run out, or reactions would stop nearly every move.
  if (random.happens(status.kind === 'window' ? 0.5 : 0.05)) return 'expiry';
  const seat = random.one(status.waiting);
  const legal = game.legal(state, seat);
  if (legal.length === 0) return 'expiry';
  const type = random.one(distinct(legal.map((command) => command.type)));
  return { seat, command: random.one(legal.filter((command) => command.type === type)) };
}

export function outcomeOf(game: Game, state: unknown, cause: Cause, chance: Chance): Tagged[] | Refusal {
  if (cause === 'start') return game.start(state, chance);
  if (cause === 'expiry') return game.expire(state, chance);
  return game.decide(state, cause.seat, cause.command, chance);
}

export function blankState({ game, seats }: Pick<CommitLocation, 'game' | 'seats'>, viewer: Viewer): unknown {
  return game.initial({ seats, cards: game.houseCards }, viewer);
}

/** A separate seed for each commit, so that any one can be checked without those before it. */
export function seedAt({ seats, seed, number }: CommitLocation): number {
  return (seed * 16 + seats) * MAX_COMMITS + number;
}

export function luckAt(location: CommitLocation): Chance {
  return seededChance(seedAt(location));
}

/** Everyone from whom something may be hidden. */
export function viewersAt({ seats }: CommitLocation): Viewer[] {
  return [...range(seats), 'spectator'];
}
