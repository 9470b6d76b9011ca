import { type Chance, fold, isRefusal, type Seat, seededChance } from '@crumbtrail/engine';
import type { PopcornCommand } from './commands';
import { decide, expire } from './decide';
import { determinize } from './determinize';
import { evolve } from './evolve';
import type { PopcornState } from './state';

/** A full state once the open chain has run out, with no further reaction. */
export function afterChain(state: PopcornState, chance: Chance): PopcornState {
  let next = state;
  while (next.question === 'window' && !next.outcome) next = fold({ evolve }, next, expire(next, chance));
  return next;
}

/** A full state after a legal command that nobody answers. */
export function afterCommand(state: PopcornState, seat: Seat, command: PopcornCommand, chance: Chance): PopcornState {
  const events = decide(state, seat, command, chance);
  if (isRefusal(events)) throw new Error(`Cannot look past a command that ${events.rule} refuses`);
  return afterChain(fold({ evolve }, state, events), chance);
}

/**
 * What the pending move or defence leads to if no veto stops it, for telling players the stakes.
 * Buckets are certain in the state that it gives; hands are guessed.
 */
export function ifItStands(view: PopcornState): { state: PopcornState; winner: Seat | undefined; fizzles: boolean } {
  const chance = seededChance(0);
  const guess = { ...determinize(view, chance), veto: null };
  const fizzles = expire(guess, chance).some((event) => event.type === 'EffectFizzled');
  const state = afterChain(guess, chance);
  return { state, fizzles, winner: state.outcome?.by === 'credits' ? undefined : state.outcome?.winners[0] };
}
