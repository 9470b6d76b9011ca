import type { Card, Game, Result, Seat, Tagged } from '@crumbtrail/engine';
import type { Logged, Remark, SeatRating } from '@crumbtrail/protocol';
import type { ReactNode } from 'react';
import type { Locale } from '../i18n/language';
import type { Catalogue, MessageValues } from '../i18n/text';
import type { Controls } from './controls';
import type { Highlights } from './highlights';
import type { Lessons } from './lessons';
import type { StoryLine } from './Story';

/** The seats' display names and avatars, and which are bots. */
export interface SeatNames {
  readonly names: readonly string[];
  /** An icon for each seat. */
  readonly avatars: readonly string[];
  readonly isBot: readonly boolean[];
  /** In a ranked match, as it was dealt. */
  readonly ratings?: readonly (SeatRating | null)[];
  /** The viewer's seat; null for a spectator. */
  readonly seat: Seat | null;
}

export interface SheetSpec {
  readonly id: string;
  readonly title: string;
  /** With an icon, the sheet gets a button in the top bar. */
  readonly icon?: string;
  readonly content: ReactNode;
}

/** The parts of a match screen that the page supplies, as opposed to the game. */
export interface Chrome {
  readonly siteName: string;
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
  /** Who has run out of time, left or come back, for the story. A fresh one is also shown over the board for a moment. */
  readonly notices: readonly { readonly seq: number; readonly text: string; readonly isFresh: boolean }[];
  /** Replaces the story's last line, if the match's winner is not the game's. */
  readonly finale?: string;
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

/** Given to a game's `Table` when the viewer can seek: in a replay, or as a spectator. */
export interface Playback<Event extends Tagged = Tagged> {
  /** All of the match so far, as a spectator saw it, so that what lies ahead tells no seat's secrets. */
  readonly events: readonly Logged<Event>[];
  /** The `seq` of the position shown, and of the step before it. */
  readonly seq: number;
  readonly sinceSeq: number;
  /** Whether the position was reached by a seek and not by the next step. A seek is not animated. */
  readonly hasJumped: boolean;
  readonly onSeek: (seq: number) => void;
  /** `SeekableStory`, handed in so that a player's table need not fetch it. */
  readonly Story: (props: SeekableStoryProps) => ReactNode;
}

export interface SeekableStoryProps extends Pick<Playback, 'sinceSeq' | 'onSeek'> {
  readonly past: readonly StoryLine[];
  readonly ahead: readonly StoryLine[];
}

/** How a match ended for its people. That can differ from its game's own result, or come without one. */
export interface Ending {
  readonly result: Result;
  readonly isVoid: boolean;
  /** Replaces the game's own sentence on how it ended. */
  readonly how?: string;
  readonly footnote?: string;
  /** The match's story, under the ranking. */
  readonly highlights?: ReactNode;
  /** Shown under the ranking, if part of the result could not be loaded. */
  readonly error?: ReactNode;
  /** A button beside the one that puts the result away. */
  readonly action?: ReactNode;
  /** True on the room's screen, where nobody could put the result away. */
  readonly isFixed?: boolean;
  /** Words for a seat, such as that its player left. */
  readonly marksOf: (seat: Seat) => readonly string[];
  /** Draws a seat's name in the ranking, so that it can open that person's menu. */
  readonly drawName: (seat: Seat, name: string) => ReactNode;
  /** What to show beside a seat, such as its rating's change. */
  readonly aside: (seat: Seat) => ReactNode;
}

export interface TableProps<State = unknown, Command extends Tagged = Tagged, Event extends Tagged = Tagged> {
  readonly state: State;
  readonly events: readonly Logged<Event>[];
  readonly remarks: readonly Remark[];
  readonly seatNames: SeatNames;
  readonly controls: Controls<Command>;
  readonly ending: Ending | null;
  readonly chrome: Chrome;
  readonly playback?: Playback<Event>;
}

/** A spectator's match on the room's screen, where nothing can be touched. */
export type ScreenProps<State = unknown, Command extends Tagged = Tagged, Event extends Tagged = Tagged> = Omit<
  TableProps<State, Command, Event>,
  'chrome' | 'playback'
>;

export interface ScreenView<State = unknown, Command extends Tagged = Tagged, Event extends Tagged = Tagged> {
  /** Fills a box of about 910 × 440 px, which the page scales to the screen. */
  Screen(props: ScreenProps<State, Command, Event>): ReactNode;
}

export interface BoardSummaryProps<State = unknown> {
  readonly state: State;
  readonly seatNames: SeatNames;
}

export interface EventListProps<State = unknown, Event extends Tagged = Tagged> extends BoardSummaryProps<State> {
  /** Any run of the game's own events. Of the state, only its card set is used. */
  readonly events: readonly Logged<Event>[];
}

export interface CommandTextProps<State = unknown, Command extends Tagged = Tagged> extends BoardSummaryProps<State> {
  /** Whose command it is. It is legal in `state`, which is that seat's view. */
  readonly seat: Seat;
  readonly command: Command;
}

/** A notable moment, marked on the scrubber. */
export interface Mark {
  readonly seq: number;
  readonly seat: Seat;
  readonly icon: string;
  /** A key of `Scoring.text`. The message gets `values`, and `SeatWording.about(seat)`. */
  readonly message: string;
  readonly values?: MessageValues;
  /** Drawn larger, and on top where marks crowd. */
  readonly isMajor: boolean;
}

/** What the score graph shows for this game. It uses only what a spectator sees. */
export interface Scoring<State = unknown, Event extends Tagged = Tagged> {
  /** `race` says what the graph shows, `standing` puts a seat's standing in words, and the rest name marks. */
  readonly text: Catalogue<string>;
  /** The height on the graph that wins, if the game has one. */
  readonly goal: number | null;
  /** A seat's height on the graph, and the values for its `standing`. */
  standing(state: State, seat: Seat): { readonly height: number; readonly values: MessageValues };
  marks(events: readonly Logged<Event>[]): Mark[];
}

/** The game's words for a dispute. */
export interface DisputeWording<Command extends Tagged = Tagged> {
  /** Under `why.REASON`, what a player is told of each refusal. */
  readonly refusals: Catalogue<string>;
  /** A command's short name and icon. A refused command may name a card that does not exist. */
  describe(command: Command, cards: readonly Card[], locale: Locale): { readonly name: string; readonly icon: string };
}

export interface CardsProps {
  /** A set of this game's. By default, the newest house set. */
  readonly cards?: readonly Card[];
  /** What the set is compared with. By default, the house set that it is most like. */
  readonly houseCards?: readonly Card[];
}

/** What lists and menus show of a game. Every page loads this for every game, so it must import no rules. */
export interface GameSummary {
  readonly id: string;
  readonly seats: Game['seats'];
  /** `chain` names a chain by its `number`, such as "Turn 14". */
  readonly text: Catalogue<'name' | 'tagline' | 'pitch' | 'credit' | 'chain'>;
  /** A label for each of the game's `statistics`. */
  readonly statistics: Catalogue<string>;
  /** The class that gives a page this game's colours. */
  readonly theme: string | undefined;
  readonly icon: string;
  /** Whether its players race to react, so that the pages should offer the options for that. */
  readonly hasWindows: boolean;
  /** The icon for a seat that has no person's avatar: a bot's, or one in a record. */
  readonly avatar: (seat: Seat) => string;
}

/** What draws a game's matches, under any version of its rules. */
export interface MatchViews<State = unknown, Command extends Tagged = Tagged, Event extends Tagged = Tagged> {
  /** Every version of the rules, oldest first. This script holds them anyway, so `loadRules` would fetch them twice. */
  readonly versions: readonly Game[];
  readonly scoring: Scoring<State, Event>;
  readonly disputeWording: DisputeWording<Command>;
  /** Shows every hand when the state is the referee's. */
  Table(props: TableProps<State, Command, Event>): ReactNode;
  /** Every seat's board and hand, for a page that is not a table. */
  BoardSummary(props: BoardSummaryProps<State>): ReactNode;
  /** Some events, worded as in the story. */
  EventList(props: EventListProps<State, Event>): ReactNode;
  /** A command in a few plain words, for the review. No two that are legal at once may read the same. */
  CommandText(props: CommandTextProps<State, Command>): ReactNode;
  loadHighlights(): Promise<Highlights<State, Event>>;
  loadScreen(): Promise<ScreenView<State, Command, Event>>;
  loadLessons(): Promise<Lessons<string, Command>>;
}

/** A game as every page knows it. Its components fetch their script when they are first shown. */
export interface GameInfo extends GameSummary {
  /** Three cards for the home page. */
  readonly Showcase: (props: object) => ReactNode;
  readonly Rules: (props: object) => ReactNode;
  readonly Cards: (props: CardsProps) => ReactNode;
  readonly load: () => Promise<GameUi>;
}

/** A game whose script and translation have been fetched. */
export type GameUi = GameInfo & MatchViews;
