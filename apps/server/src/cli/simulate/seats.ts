import type { Game } from '@crumbtrail/engine';
import type { BotLevel } from '@crumbtrail/protocol';
import { UsageError } from '../../platform/command-errors';

const DEFAULT_SEATS = 4;

/** The bot in each seat, from `--bots` and `--seats`. */
export function botsBySeat(game: Game, levels: readonly BotLevel[], askedSeats?: number): readonly BotLevel[] {
  const { min, max } = game.seats;
  const seats = askedSeats ?? (levels.length > 1 ? levels.length : Math.min(max, Math.max(min, DEFAULT_SEATS)));
  if (seats < min || seats > max) throw new UsageError(`${game.title} has from ${min} to ${max} seats, not ${seats}.`);
  if (levels.length === 1) return Array.from({ length: seats }, () => levels).flat();
  if (levels.length !== seats)
    throw new UsageError(`--bots needs one level for all, or one for each of ${seats} seats.`);
  return levels;
}
