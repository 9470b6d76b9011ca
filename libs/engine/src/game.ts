import type { CardSchema } from './card-schema';
import type { Chance } from './chance';

export type Seat = number;
export type CardId = string;

/** Whose view a state is. The referee sees every secret. */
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
  /** A message key, which the game's UI translates. */
  readonly reason: Reason;
}

/** The question now open. In a window, every waiting seat may send {@link PASS}. */
export interface Prompt {
  readonly kind: 'move' | 'window';
  /** Numbers the prompts of a match. It stays the same while several seats answer one prompt at once. */
  readonly number: number;
  readonly waiting: readonly Seat[];
}

export interface Result {
  readonly kind: 'result';
  readonly winners: readonly Seat[];
  readonly places: readonly number[];
}

export interface Rescue {
  /** The event's index in the list that was searched. */
  readonly index: number;
  readonly by: Seat;
  readonly of: Seat;
}

/** Names one version of one game's rules. A match's header, its record and its `MatchInfo` all have these fields. */
export interface RulesId {
  readonly game: string;
  readonly rulesVersion: number;
}

export const PASS = { type: 'pass' } as const;

/** One version of a game's rules. Every function is pure, and all luck comes from the `Chance` handed in. */
export interface Game<
  GameCard extends Card = Card,
  State = unknown,
  Command extends Tagged = Tagged,
  Event extends Tagged = Tagged,
> {
  readonly id: string;
  /** The English name, for places with no translations, such as a link's preview. */
  readonly title: string;
  /** Counts from 1. A change that makes the same commands and luck give other events is a new version. */
  readonly rulesVersion: number;
  readonly seats: { readonly min: number; readonly max: number };
  /** The newest house set, which new tables get. */
  readonly houseCards: readonly GameCard[];
  /** The house sets that it replaced, oldest first. Stored matches and scenario files name them, so they never change. */
  readonly earlierHouseSets?: readonly (readonly GameCard[])[];
  readonly cardSchema: CardSchema<GameCard>;
  /** For a game of many small steps: the bots' pause when one person plays alone with them. */
  readonly briskBotMs?: number;

  initial(setup: Setup<GameCard>, viewer: Viewer): State;
  start(state: State, chance: Chance): Event[];
  /** Returns the command in canonical form, or null for a type or shape that the game does not know. */
  parseCommand(input: unknown): Command | null;
  decide(state: State, seat: Seat, command: Command, chance: Chance): Event[] | Refusal;
  /** The events that follow when the prompt's time runs out. */
  expire(state: State, chance: Chance): Event[];
  /** Applies one event, true or redacted. An event of an unknown type changes nothing. */
  evolve(state: State, event: Event): State;
  redact(event: Event, viewer: Viewer): Event;
  /** Lists a seat's legal commands, from that seat's view or from the true state. */
  legal(state: State, seat: Seat): Command[];
  status(state: State): Prompt | Result;
  /** Whether little hangs on the open window, so that it may be short. It must rest on public facts alone. */
  hasLowStakes?(state: State): boolean;
  /** Whether a seat has been eliminated. Its player may then leave with no penalty. */
  isOut?(state: State, seat: Seat): boolean;
  /** Whether an event begins a new chain: the stretch of play, such as a turn, that is disputed and judged as one. */
  opensChain(event: Event): boolean;
  /** For a game with windows: names what these events did to the move that was reacted to. Equal names mean an equal fate. */
  fateOfMove?(events: readonly Event[]): string;
  /** Finds, in a match's public events, where one seat spent a card to save another. */
  rescues?(events: readonly Event[]): Rescue[];
  /** A seat's public score, where more is better. It breaks ties in a tournament's standings. */
  score?(state: State, seat: Seat): number;
  /** Counts for a player's profile, from a match's public events. They are summed over matches. */
  statistics(events: readonly Event[], seat: Seat): Record<string, number>;
  /** The state in the form that scenarios and the API show. */
  summary(state: State): Readonly<Record<string, unknown>>;
  /** Fills a view's hidden cards at random, giving one full state that is consistent with it. */
  determinize(view: State, chance: Chance): State;
  /** Reshuffles a full state's face-down piles. No viewer's view changes. */
  reshuffle(state: State, chance: Chance): State;
  /** The `normal` bot: chooses a legal command for a waiting seat, from that seat's view. */
  advise(view: State, seat: Seat, chance: Chance): Command;
}

/** A shallow copy of a state, whose fields `evolve` may replace before returning it. */
export type Draft<State> = { -readonly [Field in keyof State]: State[Field] };

export function rulesIdOf({ id, rulesVersion }: Pick<Game, 'id' | 'rulesVersion'>): RulesId {
  return { game: id, rulesVersion };
}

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
