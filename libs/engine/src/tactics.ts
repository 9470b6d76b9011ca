import type { Chance } from './chance';
import type { Card, CardId, Game, Seat, Tagged } from './game';

/** Quick luck for imagined play. Unlike a match's, its outcomes depend on the order in which items are offered. */
export interface Dice extends Chance {
  /** From 0 up to but not including 1. */
  fraction(): number;
}

/** Takes down what a seat can tell about the hands from one event. A card is null where that seat did not see it. */
export interface HandNotes<GameCard extends Card = Card> {
  gained(seat: Seat, card: CardId | null): void;
  lost(seat: Seat, card: CardId | null): void;
  shown(seat: Seat, hand: readonly CardId[]): void;
  swapped(seat: Seat, other: Seat): void;
  /** How likely, above 0 and up to 1, the seat was to act as it has just done if it held that card. */
  weigh(seat: Seat, likelihood: (card: GameCard) => number): void;
}

/** A network with one hidden layer, which scores a seat from its traits. */
export interface Weights {
  /** One row for each trait, and a column for each hidden unit. */
  readonly hidden: readonly (readonly number[])[];
  readonly output: readonly number[];
}

/** What the hard bot's search needs to know about a game. It is kept out of `Game`, so that a table loads none of it. */
export interface Tactics<
  GameCard extends Card = Card,
  State = unknown,
  Command extends Tagged = Tagged,
  Event extends Tagged = Tagged,
> {
  readonly game: Game<GameCard, State, Command, Event>;
  /** Reads one redacted event, given the view before it. */
  note(view: State, event: Event, notes: HandNotes<GameCard>): void;
  /** The cards that lie somewhere face down for this viewer, sorted. */
  unseen(view: State): CardId[];
  /** The full state with these hands, and the rest of the unseen cards dealt, in their order, to what else is hidden. */
  world(view: State, hands: readonly (readonly CardId[])[], rest: readonly CardId[], dice: Dice): State;
  /** A legal command, quickly and a little at random, as a fair player might choose. It reads no other seat's secrets. */
  hunch(state: State, seat: Seat, dice: Dice): Command;
  /** The full state after a command, which must be legal. */
  after(state: State, seat: Seat, command: Command, chance: Chance): State;
  /** Whether a chain is about to begin. Only such states are judged. */
  isAtRest(state: State): boolean;
  /** How many states at rest a playout reaches, of which the last is judged. */
  readonly horizon: number;
  /** For each seat, numbers of about the size of 1 that bear on its winning; null if it cannot win. */
  traits(state: State): (readonly number[] | null)[];
  readonly weights: Weights;
}
