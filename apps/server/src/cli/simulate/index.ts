import { appendFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { reportAsHtml, reportAsText, reportOf } from '@crumbtrail/balance';
import { loadCardFile } from '../card-file';
import { CommandFailed, messageOf } from '../errors';
import { readOptions } from './options';
import { playMatches } from './pool';

export async function simulate(args: string[]): Promise<number> {
  const { game, bots, matches, seed, workers, cardsFile, encoding, reportFile, json } = readOptions(args);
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
  return 0;
}

function save(write: (file: string, text: string) => void, file: string, text: string): void {
  try {
    write(file, text);
  } catch (error) {
    throw new CommandFailed(`Cannot write the report to ${file}: ${messageOf(error)}`);
  }
}
