import type { Scenario, Seat, Tagged } from '@crumbtrail/engine';
import type { ReactNode } from 'react';
import type { Catalogue } from '../i18n/text';

/** A rival's move, or `pass` for everyone whom the window still waits on. */
type GuidedMove<Command extends Tagged = Tagged> = readonly [Seat, Command] | 'pass';

export interface GuideStep<Key extends string = string, Command extends Tagged = Tagged> {
  readonly say: Key;
  /** What the learner must do. With none, they read and go on. */
  readonly command?: Command;
  /** No pointer is shown until the learner asks for a hint or makes a wrong move. */
  readonly isQuiz?: boolean;
  /** The other seats' moves after this step. */
  readonly then?: readonly GuidedMove<Command>[];
}

/** A whole match on the real rules and the newest house set, with its luck written down. The learner has seat 0. */
export interface Guide<Key extends string = string, Command extends Tagged = Tagged> {
  readonly seats: number;
  readonly luck: Pick<Scenario, 'shuffles' | 'picks'>;
  /** The coach's icon. */
  readonly coach: string;
  readonly steps: readonly GuideStep<Key, Command>[];
  /** The coach's message at the end. */
  readonly farewell: Key;
}

export interface Picture<Key extends string = string> {
  readonly title: Key;
  readonly detail: Key;
  /** Decoration: cards, icons and signs in a row. The text must make sense without it. */
  readonly parts: readonly ({ card: ReactNode } | { icon: string } | { sign: string } | { wide: ReactNode })[];
}

/** What teaches a game. Its messages are given each card's name, under its id with `_` for `-`, and `seat1` onwards. */
export interface Lessons<Key extends string = string, Command extends Tagged = Tagged> {
  readonly text: Catalogue<Key>;
  readonly guide: Guide<Key, Command>;
  readonly pictures: readonly Picture<Key>[];
}
