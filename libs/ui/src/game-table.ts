import type { Card, Game, Result, Seat, Tagged } from '@crumbtrail/engine';
import type { Logged, ProblemCode, RefusalDetails, Remark, RemarkRequest } from '@crumbtrail/protocol';
import type { ReactNode } from 'react';
import type { Catalogue } from './text';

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
  act(command: Command): void;
  /** Table talk. Resolves with whether the server took it. */
  say(remark: RemarkRequest): Promise<boolean>;
}

/** What the page round a table puts into it. */
export interface Chrome {
  readonly caption: string;
  readonly settings: ReactNode;
  readonly rules: ReactNode;
  /** Takes the prompt's place, as the replay's controls do. */
  readonly footer?: ReactNode;
  readonly warning?: string;
  /** Who has left or come back, for the story. A fresh one is also shown over the board for a moment. */
  readonly notices: readonly { readonly seq: number; readonly text: string; readonly isFresh: boolean }[];
  /** Lies over the top of the board. */
  readonly banner?: ReactNode;
  readonly chat?: { readonly panel: ReactNode; readonly unread: number };
  /** For a viewer with no cards to hold, at the foot of the screen. */
  readonly sidelines?: ReactNode;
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
  Table(props: TableProps<State, Command, Event>): ReactNode;
  /** Three cards for the home page. */
  readonly Showcase: () => ReactNode;
  readonly Rules: () => ReactNode;
  readonly Cards: () => ReactNode;
}
