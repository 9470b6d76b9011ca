import { cpus, loadavg } from 'node:os';
import { cleanUp } from '@crumbtrail/testkit/services';
import { accounts } from './measures/accounts';
import { backup } from './measures/backup';
import { cost, latency } from './measures/commands';
import { footprint } from './measures/footprint';
import { fullNode } from './measures/full-node';
import { idle } from './measures/idle';
import { memory } from './measures/memory';
import { neighbour } from './measures/neighbour';
import { nodes } from './measures/nodes';
import { outbox } from './measures/outbox';
import { phone } from './measures/phone';
import { profile } from './measures/profile';
import { rules } from './measures/rules';
import { spectators } from './measures/spectators';
import { statements } from './measures/statements';
import { stored } from './measures/stored';
import { tournament } from './measures/tournament';
import { unheld } from './measures/unheld';
import { voidPreview } from './measures/void';
import { type Measure, readPlan } from './plan';
import { Services } from './services';

const MEASURES: Readonly<Record<string, Measure>> = {
  rules,
  cost,
  profile,
  statements,
  latency,
  spectators,
  neighbour,
  'full-node': fullNode,
  idle,
  nodes,
  unheld,
  outbox,
  void: voidPreview,
  tournament,
  stored,
  accounts,
  backup,
  memory,
  footprint,
  phone,
};
/** A server that stops answering would otherwise be waited on for ever. */
const LONGEST_MEASURE_MS = 40 * 60_000;

async function main(): Promise<void> {
  if (process.platform !== 'linux') throw new Error('The benchmark reads /proc, so it needs Linux.');
  const { plan, measures } = readPlan(process.argv.slice(2), Object.keys(MEASURES));
  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model ?? ''}, load ${loadavg()[0]}\n`);
  const services = new Services();
  for (const name of measures) {
    const limit = setTimeout(() => void finish(new Error(`${name} took too long.`)), LONGEST_MEASURE_MS);
    console.log(await MEASURES[name]?.(services, plan));
    clearTimeout(limit);
  }
}

async function finish(error?: unknown): Promise<never> {
  if (error) console.error(error instanceof Error ? error.message || error.stack : error);
  // Errors from connections that the clean-up cuts are expected.
  process.on('uncaughtException', () => undefined);
  await cleanUp();
  process.exit(error ? 1 : 0);
}

void main().then(() => finish(), finish);
