import type { CardSchema } from './card-schema';
import type { Chance } from './chance';

export type Seat = number;
export type CardId = string;

/** Whose picture a state is. The referee sees every secret. */
export type Viewer = Seat | 'spectator' | 'referee';

export interface Card {
  readonly id: CardId;
  readonly count: number;
  readonly names: { readonly en: string; readonly pl: string; readonly pt: string };
}

/** The shape that every command and every event shares. */
export interface Tagged {
  readonly type: string;
}

export interface Setup<GameCard extends Card = Card> {
  readonly seats: number;
  readonly cards: readonly GameCard[];
}

export interface Refusal<Reason extends string = string> {
  /** The rule that forbids the command, such as `P23`. */
  readonly rule: string;
  /** A key that the game's table translates. */
  readonly reason: Reason;
}

/** The question now open. In a window, every waiting seat may send {@link PASS}. */
export interface Prompt {
  readonly kind: 'move' | 'window';
  /** Counts the questions of a match. It stays the same while seats answer one question side by side. */
  readonly number: number;
  readonly waiting: readonly Seat[];
}

export interface Result {
  readonly kind: 'result';
  readonly winners: readonly Seat[];
  readonly places: readonly number[];
}

export interface Rescue {
  /** That of the event, in the list that was searched. */
  readonly index: number;
  readonly by: Seat;
  readonly of: Seat;
}

export const PASS = { type: 'pass' } as const;

/** One set of rules. Every function is pure, and all luck comes from the `Chance` handed in. */
export interface Game<
  GameCard extends Card = Card,
  State = unknown,
  Command extends Tagged = Tagged,
  Event extends Tagged = Tagged,
> {
  readonly id: string;
  /** Its English name, for where there is no page to translate it, as in a link's preview. */
  readonly title: string;
  /** Rises whenever the same commands and luck would give other events. */
  readonly rulesVersion: number;
  readonly seats: { readonly min: number; readonly max: number };
  readonly houseCards: readonly GameCard[];
  readonly cardSchema: CardSchema<GameCard>;
  /** For a game of many small steps: how briefly bots may pause and still be followed by someone alone with them. */
  readonly briskBotMs?: number;

  initial(setup: Setup<GameCard>, viewer: Viewer): State;
  start(state: State, chance: Chance): Event[];
  /** The command in its one spelling, or null for a type or shape that the game does not know. */
  parseCommand(input: unknown): Command | null;
  decide(state: State, seat: Seat, command: Command, chance: Chance): Event[] | Refusal;
  /** What happens when the prompt's time runs out. */
  expire(state: State, chance: Chance): Event[];
  /** Folds one event, true or redacted. An event of a type that it does not know changes nothing. */
  evolve(state: State, event: Event): State;
  redact(event: Event, viewer: Viewer): Event;
  /** Works on that seat's view as well as on the true state. */
  legal(state: State, seat: Seat): Command[];
  status(state: State): Prompt | Result;
  /** For a game that can put a seat out before the end. Its player may then go without blame. */
  isOut?(state: State, seat: Seat): boolean;
  /** Whether an event begins a new chain: the stretch of play, such as a turn, that is disputed and judged as one. */
  opensChain(event: Event): boolean;
  /** Where one seat spent a card to save another, among a match's public events. */
  rescues?(events: readonly Event[]): Rescue[];
  /** A few counts for a player's profile, from a match's public events. They must add up over matches. */
  statistics(events: readonly Event[], seat: Seat): Record<string, number>;
  /** The position as scenarios and the API state it. */
  summary(state: State): Readonly<Record<string, unknown>>;
  /** One full state that the view could be a picture of. */
  determinize(view: State, chance: Chance): State;
  /** The same full state with its face-down piles in a new order. No viewer's picture of it changes. */
  reshuffle(state: State, chance: Chance): State;
  /** A sensible legal command for a seat that the prompt waits on, judged from its view. */
  advise(view: State, seat: Seat, chance: Chance): Command;
  readonly audit: Audit<State, Command, Event>;
}

/**
 * What the conformance kit needs to know about a game. Play never uses it. Write it from the rules, without calling
 * `redact` or `legal`, since it is what they are checked against.
 */
export interface Audit<State = unknown, Command extends Tagged = Tagged, Event extends Tagged = Tagged> {
  /** One command of each shape, so that the kit also tries those that `legal` never lists. */
  readonly specimens: readonly Command[];
  /** Every copy of every card, wherever it lies. Copies that stay in the box, or never run out, count too. */
  census(state: State): CardId[];
  /** A full state with all that this viewer may not know blanked out. */
  picture(state: State, viewer: Viewer): State;
  /**
   * The secrets and the luck that the rules let a viewer learn from a true event, given the full state before it; null
   * for none. What a command says in the open is no secret.
   */
  disclosed(state: State, event: Event, viewer: Viewer): unknown;
  /** Whether others learn only that the seat has chosen, until an event discloses more. */
  isSecretChoice(command: Command): boolean;
}

/** A fresh copy of a state, whose fields `evolve` may replace before anyone sees it. What they hold is still shared. */
export type Draft<State> = { -readonly [Field in keyof State]: State[Field] };

export function isRefusal(outcome: readonly Tagged[] | Refusal): outcome is Refusal {
  return !Array.isArray(outcome);
}

export function isPass(command: Tagged): boolean {
  return command.type === PASS.type;
}

/** Whether a viewer knows the secrets of any of these seats. */
export function isPrivy(viewer: Viewer, ...seats: Seat[]): boolean {
  return viewer === 'referee' || (viewer !== 'spectator' && seats.includes(viewer));
}

export function fold<State, Event extends Tagged>(
  game: Pick<Game<Card, State, Tagged, Event>, 'evolve'>,
  state: State,
  events: readonly Event[],
): State {
  let folded = state;
  for (const event of events) folded = game.evolve(folded, event);
  return folded;
}

/** Every card of a set, once for each copy, in order of id. */
export function copiesOf(cards: readonly Card[]): CardId[] {
  const copies: CardId[] = [];
  for (const { id, count } of cards.toSorted((one, other) => (one.id < other.id ? -1 : 1)))
    for (let copy = 0; copy < count; copy++) copies.push(id);
  return copies;
}
