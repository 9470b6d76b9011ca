import type { Card, Game, Result, Seat, Tagged } from '@crumbtrail/engine';
import type { Logged, ProblemCode, RefusalDetails, Remark, RemarkRequest } from '@crumbtrail/protocol';
import type { ReactNode } from 'react';
import type { Locale } from './language';
import type { Lessons } from './lessons';
import type { Catalogue, MessageValues } from './text';

/** Who is at the table, as the page names them. */
export interface Company {
  readonly names: readonly string[];
  readonly isBot: readonly boolean[];
  /** The viewer's seat; null for a spectator. */
  readonly seat: Seat | null;
}

export interface Countdown {
  readonly totalMs: number;
  /** By the server's clock. */
  readonly msLeft: () => number;
}

/** One of the viewer's own commands that was refused. */
export interface Receipt<Command extends Tagged = Tagged> extends RefusalDetails {
  readonly id: string;
  readonly command: Command;
  readonly code: ProblemCode;
  /** The last event seen when the refusal came. */
  readonly afterSeq: number;
  /** The last event seen when its prompt was, which is in the chain that it was meant for. */
  readonly askedAtSeq: number;
}

/** Help with the question now open. */
export interface Hint<Command extends Tagged = Tagged> {
  /** The table points to each tap on the way to it. */
  readonly command: Command | null;
  /** Whether the prompt also puts it in words. */
  readonly isSpelledOut: boolean;
  readonly ask: () => void;
}

export interface Controls<Command extends Tagged = Tagged> {
  readonly legal: readonly Command[];
  /**
   * For an instant after a window ends, what the viewer could have thrown at it. A tap that was already on its way goes
   * to that window, so it earns a receipt and never strikes the next card.
   */
  readonly missed: readonly Command[];
  /** True in the first instant of a prompt and while an answer is on its way, when `act` ignores what is legal. */
  readonly isLocked: boolean;
  readonly countdown: Countdown | null;
  readonly receipts: readonly Receipt<Command>[];
  /** Absent in ranked play. */
  readonly hint?: Hint<Command>;
  act(command: Command): void;
  /** Table talk. Resolves with whether the server took it. */
  say(remark: RemarkRequest): Promise<boolean>;
}

export interface SheetSpec {
  readonly id: string;
  readonly title: string;
  /** With an icon, the sheet gets a button in the top bar. */
  readonly icon?: string;
  readonly content: ReactNode;
}

/** What the page round a table puts into it. */
export interface Chrome {
  readonly caption: string;
  /** A word that stays in the top bar even where the caption has no room. */
  readonly tag?: string;
  readonly settings: ReactNode;
  readonly rules: ReactNode;
  /** More sheets than the game's own. */
  readonly sheets?: readonly SheetSpec[];
  /** How many spectators there are. */
  readonly watching?: number;
  /** Lies between the board and the prompt. */
  readonly coach?: ReactNode;
  /** Takes the prompt's place. `false` leaves that empty. */
  readonly footer?: ReactNode;
  readonly warning?: string;
  /** Who has left or come back, for the story. A fresh one is also shown over the board for a moment. */
  readonly notices: readonly { readonly seq: number; readonly text: string; readonly isFresh: boolean }[];
  /** Lies over the top of the board. */
  readonly banner?: ReactNode;
  readonly chat?: { readonly panel: ReactNode; readonly unread: number };
  /** For a viewer with no cards to hold, at the foot of the screen. */
  readonly sidelines?: ReactNode;
  /** The controls for moving through the match. They lie below all else, so that no change of view moves them. */
  readonly transport?: ReactNode;
  /** For a viewer who may dispute this match: the sheet for the chain that an event belongs to. */
  readonly dispute?: (seq: number) => ReactNode;
}

/** What a table is told when its viewer can move through the match. */
export interface Hindsight<Event extends Tagged = Tagged> {
  /** All of the match so far, as a spectator saw it, so that what lies ahead tells no seat's secrets. */
  readonly events: readonly Logged<Event>[];
  /** The `seq` of the position shown, and of the step before it. */
  readonly seq: number;
  readonly sinceSeq: number;
  /** Whether the position was reached by a seek and not by the next step. A jump is not acted out. */
  readonly hasJumped: boolean;
  readonly onSeek: (seq: number) => void;
}

/** How a match ended for its people. That can differ from its game's own result, or come without one. */
export interface Ending {
  readonly result: Result;
  /** Takes the place of the game's own account of it. */
  readonly how?: string;
  readonly footnote?: string;
  /** What to show beside a seat, such as its rating's change. */
  readonly aside?: (seat: Seat) => ReactNode;
}

export interface TableProps<State = unknown, Command extends Tagged = Tagged, Event extends Tagged = Tagged> {
  readonly state: State;
  readonly events: readonly Logged<Event>[];
  readonly remarks: readonly Remark[];
  readonly company: Company;
  readonly controls: Controls<Command>;
  readonly ending: Ending | null;
  readonly chrome: Chrome;
  readonly hindsight?: Hindsight<Event>;
}

export interface GlanceProps<State = unknown> {
  readonly state: State;
  readonly company: Company;
}

export interface TaleProps<State = unknown, Event extends Tagged = Tagged> extends GlanceProps<State> {
  /** Any run of the game's own events. Of the state, only its card set is used. */
  readonly events: readonly Logged<Event>[];
}

/** A moment worth going back to. */
export interface Mark {
  readonly seq: number;
  readonly seat: Seat;
  readonly icon: string;
  /** A key of the chronicle's text, which gets `values` and what a `Cast` says about the seat. */
  readonly message: string;
  readonly values?: MessageValues;
  /** Drawn larger, and on top where marks crowd. */
  readonly isMajor: boolean;
}

/** How a match of this game is summed up along a scrubber. It uses only what a spectator sees. */
export interface Chronicle<State = unknown, Event extends Tagged = Tagged> {
  /** `race` says what the graph shows, `standing` puts a seat's standing in words, and the rest name marks. */
  readonly text: Catalogue<string>;
  /** The height that wins, in a game that has one. */
  readonly goal: number | null;
  /** A seat's height on the graph, and the values for its `standing`. */
  standing(state: State, seat: Seat): { readonly height: number; readonly values: MessageValues };
  marks(events: readonly Logged<Event>[]): Mark[];
}

/** The game's words for a dispute. */
export interface Hearing<Command extends Tagged = Tagged> {
  /** Names a chain by its `number`, such as "Turn 14". */
  readonly text: Catalogue<'chain'>;
  /** Under `why.REASON`, what a player is told of each refusal. */
  readonly refusals: Catalogue<string>;
  /** In a few words. A refused command may name a card that does not exist. */
  describe(command: Command, cards: readonly Card[], locale: Locale): { readonly name: string; readonly icon: string };
}

/** All that the pages need to show one game. */
export interface GameTable<State = unknown, Command extends Tagged = Tagged, Event extends Tagged = Tagged> {
  readonly game: Game<Card, State, Command, Event>;
  readonly text: Catalogue<'name' | 'tagline' | 'pitch' | 'credit'>;
  /** A label for each of the game's `statistics`. */
  readonly statistics: Catalogue<string>;
  /** The class that gives a page this game's colours. */
  readonly theme: string | undefined;
  readonly icon: string;
  /** Whether its players race to react, so that the pages should offer the options for that. */
  readonly hasWindows: boolean;
  /** The picture of whoever sits in a seat. */
  readonly avatar: (seat: Seat) => string;
  readonly chronicle: Chronicle<State, Event>;
  readonly hearing: Hearing<Command>;
  /** It lays every hand open when the state is the referee's. */
  Table(props: TableProps<State, Command, Event>): ReactNode;
  /** Every seat's board and hand, for a page that is not a table. */
  Glance(props: GlanceProps<State>): ReactNode;
  /** Some events, told as the story tells them. */
  Tale(props: TaleProps<State, Event>): ReactNode;
  /** Three cards for the home page. */
  readonly Showcase: () => ReactNode;
  readonly Rules: (props: object) => ReactNode;
  /** A set of this game's, as a gallery. */
  readonly Cards: (props: { readonly cards: readonly Card[] }) => ReactNode;
  /** Fetches the script of `Table`, `Glance` and `Tale` ahead of their use. */
  readonly preload: () => Promise<void>;
  loadLessons(): Promise<Lessons<string, Command>>;
}
