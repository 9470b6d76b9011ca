import { type Chance, type Game, itemAt, range, type Seat, type Tagged } from '@crumbtrail/engine';
import type { BotLevel } from '@crumbtrail/protocol';

export type { Puzzle } from './puzzle';

interface BotTurn {
  readonly game: Game;
  /** The seat's own picture of the match. A bot is never handed the true state. */
  readonly view: unknown;
  readonly seat: Seat;
  /** The bot's own luck, which has nothing to do with the match's. */
  readonly chance: Chance;
}

/** A legal command, at once, for a seat that the prompt waits on. For `hard` it is the fallback, which plays as `normal`. */
export function chooseCommand(level: BotLevel, { game, view, seat, chance }: BotTurn): Tagged {
  if (level !== 'easy') return game.advise(view, seat, chance);
  const legal = game.legal(view, seat);
  return itemAt(legal, chance.pick(range(legal.length)));
}
