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
import { Dice } from './dice';
import { at, type Place } from './law';

/** A match that is still going after this many commits counts as endless. */
export const MAX_COMMITS = 5000;

export type Cause = 'start' | 'expiry' | { readonly seat: Seat; readonly command: Tagged };

export interface Commit extends Place {
  readonly before: unknown;
  readonly cause: Cause;
  readonly events: readonly Tagged[];
  readonly after: unknown;
}

export type Match = readonly Commit[];

/** Seed 0 is a match in which nobody ever answers. In the others, time runs out now and then. */
export function playRandomMatch(game: Game, seats: number, seed: number): Match {
  const dice = new Dice(seed);
  const commits: Commit[] = [];
  let before = blankState({ game, seats }, 'referee');
  do {
    const place = { game, seats, seed, number: commits.length };
    const commit = at(place, (): Commit => {
      const cause = place.number === 0 ? 'start' : seed === 0 ? 'expiry' : randomCause(game, before, dice);
      const outcome = outcomeOf(game, before, cause, luckAt(place));
      if (isRefusal(outcome)) throw new Error(`legal lists what ${outcome.rule} refuses: ${JSON.stringify(cause)}`);
      return { ...place, before, cause, events: outcome, after: fold(game, before, outcome) };
    });
    commits.push(commit);
    before = commit.after;
  } while (game.status(before).kind !== 'result' && commits.length < MAX_COMMITS);
  return commits;
}

/** Picks a type of command first, so that a type with many forms does not crowd out the rare ones. */
export function randomCause(game: Game, state: unknown, dice: Dice): Cause {
  const status = game.status(state);
  if (status.kind === 'result' || status.waiting.length === 0) return 'expiry';
  // Windows often run out, or reactions would stop nearly every move.
  if (dice.happens(status.kind === 'window' ? 0.5 : 0.05)) return 'expiry';
  const seat = dice.one(status.waiting);
  const legal = game.legal(state, seat);
  if (legal.length === 0) return 'expiry';
  const type = dice.one(distinct(legal.map((command) => command.type)));
  return { seat, command: dice.one(legal.filter((command) => command.type === type)) };
}

export function outcomeOf(game: Game, state: unknown, cause: Cause, chance: Chance): Tagged[] | Refusal {
  if (cause === 'start') return game.start(state, chance);
  if (cause === 'expiry') return game.expire(state, chance);
  return game.decide(state, cause.seat, cause.command, chance);
}

export function blankState({ game, seats }: Pick<Place, 'game' | 'seats'>, viewer: Viewer): unknown {
  return game.initial({ seats, cards: game.houseCards }, viewer);
}

/** A seed of its own for each commit, so that any one can be looked into without those before it. */
export function seedAt({ seats, seed, number }: Place): number {
  return (seed * 16 + seats) * MAX_COMMITS + number;
}

export function luckAt(place: Place): Chance {
  return seededChance(seedAt(place));
}

/** Everyone from whom something may be hidden. */
export function viewersAt({ seats }: Place): Viewer[] {
  return [...range(seats), 'spectator'];
}
