import { readFileSync } from 'node:fs';
import { findNewestRules, games } from '@crumbtrail/catalog';
import {
  decodeText,
  judgeScenario,
  parseScenario,
  type Scenario,
  ScenarioError,
  traceScenario,
} from '@crumbtrail/engine';
import { messageOf } from '../platform/command-errors';

/** Returns the exit code: 1 if a scenario fails, and 2 if one cannot be run. */
export function runScenarios(files: readonly string[], trace: boolean): number {
  return files.reduce((worst, file) => Math.max(worst, runFile(file, trace)), 0);
}

function runFile(file: string, trace: boolean): number {
  try {
    const script = read(file);
    const game = findNewestRules(script.game);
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
