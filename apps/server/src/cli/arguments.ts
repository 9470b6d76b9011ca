import { findNewestRules, games } from '@crumbtrail/catalog';
import type { Game } from '@crumbtrail/engine';
import { BOT_LEVELS, type BotLevel, CARD_ENCODINGS, type CardEncoding } from '@crumbtrail/protocol';
import { Argument, InvalidArgumentError, Option } from 'commander';

export function gameArgument(): Argument {
  const ids = games.map(({ id }) => id).join(' or ');
  return new Argument('<game>', ids).argParser((id): Game => findNewestRules(id) ?? invalid(`Choose ${ids}.`));
}

export function dataOption(): Option {
  const meaning = 'the embedded database’s folder, unused if DATABASE_URL is set (default: ./crumbtrail-data)';
  return new Option('--data <dir>', meaning).argParser(text);
}

export function encodingOption(): Option {
  const choices = CARD_ENCODINGS.join(', ');
  return new Option(
    '--encoding <name>',
    `of a CSV file with no byte order mark: ${choices} (default: utf-8)`,
  ).argParser(
    (name): CardEncoding =>
      CARD_ENCODINGS.find((known) => known === name.toLowerCase()) ?? invalid(`Choose from ${choices}.`),
  );
}

/** Commander takes the next word as an option's value even if it is a flag, so `--data --lan` would make a folder. */
export function text(value: string): string {
  return value === '' || value.startsWith('--') ? invalid('It needs a value.') : value;
}

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) =>
    /^\d+$/.test(value) && Number(value) >= least && Number(value) <= most
      ? Number(value)
      : invalid(`It must be a whole number from ${least} to ${most}.`);
}

export function botLevels(list: string): BotLevel[] {
  return list
    .split(',')
    .map(
      (word) => BOT_LEVELS.find((level) => level === word.trim()) ?? invalid(`Choose from ${BOT_LEVELS.join(', ')}.`),
    );
}

function invalid(reason: string): never {
  throw new InvalidArgumentError(reason);
}
