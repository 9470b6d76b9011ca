import { type Chance, type Game, itemAt, range, type Seat, type Tagged } from '@crumbtrail/engine';
import type { BotLevel } from '@crumbtrail/protocol';

export { asFriend, kindCommands } from './friend';
export type { SearchInput } from './search-input';

interface BotTurn {
  readonly game: Game;
  /** The seat's own view. A bot is never given the true state. */
  readonly view: unknown;
  readonly seat: Seat;
  /** The bot's own generator, separate from the match's. */
  readonly chance: Chance;
}

/** Chooses a legal command for a waiting seat, with no search. `hard` plays as `normal` here, as its fallback. */
export function chooseCommand(level: BotLevel, { game, view, seat, chance }: BotTurn): Tagged {
  if (level !== 'easy') return game.advise(view, seat, chance);
  const legal = game.legal(view, seat);
  return itemAt(legal, chance.pick(range(legal.length)));
}
