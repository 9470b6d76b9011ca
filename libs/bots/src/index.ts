import { type Chance, type Game, itemAt, range, type Seat, type Setup, type Tagged } from '@crumbtrail/engine';
import type { BotLevel } from '@crumbtrail/protocol';

export interface BotTurn {
  readonly game: Game;
  /** The seat's own picture of the match. A bot is never handed the true state. */
  readonly view: unknown;
  readonly seat: Seat;
  /** The bot's own luck, which has nothing to do with the match's. */
  readonly chance: Chance;
}

/** One decision as plain data, so that it can cross to another thread. */
export interface Puzzle {
  /** The game's id. */
  readonly game: string;
  readonly setup: Setup;
  readonly seat: Seat;
  /** The game's events so far, redacted for that seat. */
  readonly seen: readonly Tagged[];
}

/** A legal command for a seat that the prompt waits on. `hard` is accepted by the API and plays as `normal` does. */
export function chooseCommand(level: BotLevel, { game, view, seat, chance }: BotTurn): Tagged {
  if (level !== 'easy') return game.advise(view, seat, chance);
  const legal = game.legal(view, seat);
  return itemAt(legal, chance.pick(range(legal.length)));
}
