import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { findGame, games } from '@crumbtrail/catalog';
import type { Game } from '@crumbtrail/engine';
import { BOT_LEVELS, type BotLevel } from '@crumbtrail/protocol';
import { asUsage, UsageError } from '../errors';

export interface Options {
  readonly game: Game;
  /** One for each seat. */
  readonly bots: readonly BotLevel[];
  readonly matches: number;
  readonly seed: number;
  readonly workers: number;
  readonly cardsFile: string | undefined;
  readonly encoding: string | undefined;
  readonly reportFile: string | undefined;
  readonly json: boolean;
}

const USUAL_SEATS = 4;
const MAX_MATCHES = 10_000_000;
const MAX_WORKERS = 256;

export function readOptions(args: string[]): Options {
  const { values, positionals } = asUsage(() =>
    parseArgs({
      args,
      allowPositionals: true,
      options: {
        seats: { type: 'string' },
        matches: { type: 'string', default: '1000' },
        bots: { type: 'string', default: 'normal' },
        cards: { type: 'string' },
        encoding: { type: 'string' },
        seed: { type: 'string', default: '1' },
        workers: { type: 'string', default: String(Math.min(availableParallelism(), MAX_WORKERS)) },
        report: { type: 'string' },
        json: { type: 'boolean', default: false },
      },
    }),
  );
  const game = positionals.length === 1 ? findGame(positionals.join()) : undefined;
  if (!game) throw new UsageError(`simulate needs one game: ${games.map(({ id }) => id).join(' or ')}.`);
  if (values.cards === '' || values.report === '') throw new UsageError('--cards and --report each need a file.');
  if (values.cards !== undefined && values.report !== undefined && resolve(values.cards) === resolve(values.report))
    throw new UsageError('--report would overwrite the card file.');
  return {
    game,
    bots: botsFor(game, values.bots, values.seats),
    matches: wholeNumber('--matches', values.matches, 1, MAX_MATCHES),
    seed: wholeNumber('--seed', values.seed, 0, Number.MAX_SAFE_INTEGER),
    workers: wholeNumber('--workers', values.workers, 1, MAX_WORKERS),
    cardsFile: values.cards,
    encoding: values.encoding,
    reportFile: values.report,
    json: values.json,
  };
}

function botsFor({ seats: { min, max }, title }: Game, list: string, askedSeats: string | undefined): BotLevel[] {
  const levels = list.split(',').map((word) => {
    const level = BOT_LEVELS.find((known) => known === word.trim());
    if (!level) throw new UsageError(`There is no bot level "${word}". Choose from ${BOT_LEVELS.join(', ')}.`);
    return level;
  });
  const implied = levels.length > 1 ? levels.length : Math.min(max, Math.max(min, USUAL_SEATS));
  const seats = askedSeats === undefined ? implied : wholeNumber('--seats', askedSeats, min, max);
  if (seats < min || seats > max)
    throw new UsageError(`${title} has ${min} to ${max} seats, and --bots names ${seats}.`);
  if (levels.length === 1) return Array.from({ length: seats }, () => levels).flat();
  if (levels.length !== seats)
    throw new UsageError(`--bots needs one level for all, or one for each of ${seats} seats.`);
  return levels;
}

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new UsageError(`${flag} must be a whole number from ${least} to ${most}.`);
}
