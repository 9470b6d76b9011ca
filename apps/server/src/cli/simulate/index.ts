import { appendFileSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { reportAsHtml, reportAsText, reportOf } from '@crumbtrail/balance';
import type { Game } from '@crumbtrail/engine';
import type { BotLevel, CardEncoding } from '@crumbtrail/protocol';
import { CommandFailed, messageOf, UsageError } from '../../platform/command-errors';
import { loadCardFile } from '../card-file';
import { playMatches } from './pool';
import { botsBySeat } from './seats';

export interface SimulateOptions {
  readonly seats?: number;
  readonly matches: number;
  readonly bots: readonly BotLevel[];
  readonly cards?: string;
  readonly encoding?: CardEncoding;
  readonly seed: number;
  readonly workers: number;
  readonly report?: string;
  readonly json?: boolean;
}

export async function simulate(game: Game, options: SimulateOptions): Promise<void> {
  const { matches, seed, workers, cards: cardsFile, encoding, report: reportFile, json } = options;
  if (cardsFile !== undefined && reportFile !== undefined && resolve(cardsFile) === resolve(reportFile))
    throw new UsageError('--report would overwrite the card file.');
  const bots = botsBySeat(game, options.bots, options.seats);
  const cards = cardsFile === undefined ? game.houseCards : (await loadCardFile(game, cardsFile, encoding)).cards;
  const plan = { game: game.id, cards, bots, seed };
  // A path that cannot be written should fail before the wait, and leave an earlier report as it is.
  if (reportFile !== undefined) save(appendFileSync, reportFile, '');

  const startedAt = performance.now();
  const tally = await playMatches(plan, { matches, workers, withTrials: !json || reportFile !== undefined });
  const seconds = Math.round(performance.now() - startedAt) / 1000;

  const report = reportOf(game, tally, cardsFile === undefined ? 'the house set' : basename(cardsFile));
  const { commands, wins } = tally;
  process.stdout.write(json ? `${JSON.stringify({ matches, commands, seconds, wins })}\n` : reportAsText(report));
  if (reportFile !== undefined) {
    save(writeFileSync, reportFile, reportAsHtml(report));
    process.stderr.write(`Wrote the report to ${reportFile}.\n`);
  }
}

function save(write: (file: string, text: string) => void, file: string, text: string): void {
  try {
    write(file, text);
  } catch (error) {
    throw new CommandFailed(`Cannot write the report to ${file}: ${messageOf(error)}`);
  }
}
