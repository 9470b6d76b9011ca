import type { CardId, Tagged, Viewer } from './game';

/**
 * A test oracle: what the laws need to know about a game. It is kept out of `Game`, so that only tests load it. Write it
 * from the rulebook, without calling `redact` or `legal`, since they are checked against it.
 */
export interface Oracle<State = unknown, Command extends Tagged = Tagged, Event extends Tagged = Tagged> {
  /** One command of each shape, so that the laws also try commands that `legal` never lists. */
  readonly specimens: readonly Command[];
  /** Every copy of every card, wherever it lies. Copies that stay in the box, or never run out, count too. */
  census(state: State): CardId[];
  /** The view that a viewer should have of a full state: all that they may not know is null. */
  viewOf(state: State, viewer: Viewer): State;
  /**
   * The secrets and the luck that the rules let a viewer learn from a true event, given the full state before it; null
   * for none. What a command says in the open is no secret.
   */
  disclosed(state: State, event: Event, viewer: Viewer): unknown;
  /** Whether others learn only that the seat has chosen, until an event discloses more. */
  isSecretChoice(command: Command): boolean;
}
