import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { findGame, games } from '@crumbtrail/catalog';
import {
  decodeText,
  judgeScenario,
  parseScenario,
  type Scenario,
  ScenarioError,
  traceScenario,
} from '@crumbtrail/engine';
import { asUsage, messageOf, UsageError } from './errors';

export function scenario(args: string[]): number {
  const { values, positionals: files } = asUsage(() =>
    parseArgs({ args, allowPositionals: true, options: { trace: { type: 'boolean', default: false } } }),
  );
  if (files.length === 0) throw new UsageError('scenario needs at least one file.');
  return files.reduce((worst, file) => Math.max(worst, runFile(file, values.trace)), 0);
}

function runFile(file: string, trace: boolean): number {
  try {
    const script = read(file);
    const game = findGame(script.game);
    if (!game) {
      throw new ScenarioError(`there is no game "${script.game}"; try ${games.map(({ id }) => id).join(' or ')}`);
    }
    if (trace) {
      process.stdout.write([...traceScenario(game, script)].map((line) => `${JSON.stringify(line)}\n`).join(''));
      return 0;
    }
    const difference = judgeScenario(game, script);
    const title = script.title.replace(/\s+/g, ' ');
    process.stdout.write(difference ? `FAIL ${file}: ${difference}\n` : `ok   ${file}${title && `: ${title}`}\n`);
    return difference ? 1 : 0;
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    process.stderr.write(`${file}: ${error.message}\n`);
    return 2;
  }
}

function read(file: string): Scenario {
  let document: unknown;
  try {
    document = JSON.parse(decodeText(readFileSync(file)));
  } catch (error) {
    throw new ScenarioError(`cannot be read as JSON: ${messageOf(error)}`);
  }
  return parseScenario(document);
}
