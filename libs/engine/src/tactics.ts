import type { Chance } from './chance';
import type { Card, CardId, Game, Seat, Tagged } from './game';

/**
 * A fast generator for rollouts. Unlike a match's `Chance`, its outcomes depend on the order of the items passed in.
 */
export interface Rng extends Chance {
  /** From 0 up to but not including 1. */
  fraction(): number;
}

/** Records what one seat can infer about the hands. A card is null where that seat did not see it. */
export interface HandTracker<GameCard extends Card = Card> {
  gained(seat: Seat, card: CardId | null): void;
  lost(seat: Seat, card: CardId | null): void;
  shown(seat: Seat, hand: readonly CardId[]): void;
  swapped(seat: Seat, other: Seat): void;
  /** A Bayesian update: the likelihood, above 0 and up to 1, of the seat's last action if it held that card. */
  weigh(seat: Seat, likelihood: (card: GameCard) => number): void;
}

/**
 * What a command does to another seat, in plain sight: it saves them from a card or a veto, it stops a card of theirs, or it
 * is aimed at them.
 */
export interface Gesture {
  readonly kind: 'rescue' | 'block' | 'target';
  readonly seat: Seat;
}

/** The weights of a network with one hidden layer, which scores a seat from its features. */
export interface Weights {
  /** One row for each feature, and a column for each hidden unit. */
  readonly hidden: readonly (readonly number[])[];
  readonly output: readonly number[];
}

/** What the hard bot's search needs from a game. It is kept out of `Game`, so that a table's page loads none of it. */
export interface Tactics<
  GameCard extends Card = Card,
  State = unknown,
  Command extends Tagged = Tagged,
  Event extends Tagged = Tagged,
> {
  readonly game: Game<GameCard, State, Command, Event>;
  /** Updates the tracker from one redacted event, given the view before it. */
  trackHands(view: State, event: Event, tracker: HandTracker<GameCard>): void;
  /** The cards that lie somewhere face down for this viewer, sorted. */
  unseen(view: State): CardId[];
  /** The full state with these hands, and the rest of the unseen cards dealt, in their order, to what else is hidden. */
  world(view: State, hands: readonly (readonly CardId[])[], rest: readonly CardId[], rng: Rng): State;
  /** The rollout policy: a fast, slightly random legal command. It reads no other seat's secrets. */
  rolloutMove(state: State, seat: Seat, rng: Rng): Command;
  /** The full state after a command, which must be legal. */
  stateAfter(state: State, seat: Seat, command: Command, chance: Chance): State;
  /** Whether a chain is about to begin. The network evaluates only such states. */
  isQuiescent(state: State): boolean;
  /** A rollout stops at this many quiescent states, and the last is evaluated. */
  readonly horizon: number;
  /** The network's inputs for each seat, scaled to about 1. Null for a seat that cannot win. */
  features(state: State): (readonly number[] | null)[];
  readonly weights: Weights;
  /**
   * Averaged over hidden hands, the network underrates a leader. A spectator's chances are raised to this power, 1 or a little
   * more, and scaled back to their sum.
   */
  readonly publicSharpness: number;
  /** What a legal command would do to which seats. A review counts these, to show how one player treats another. */
  gestures(view: State, command: Command): Gesture[];
}
