import { randomInt } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { cleanUp } from '@crumbtrail/testkit/services';
import { violationsIn } from './checks';
import { FAULT_KINDS } from './history';
import { reportOn } from './report';
import { type Plan, runFaults } from './run';

const FOLDER = join('test-results', 'faults');

function readPlan(args: string[]): Plan {
  const number = { type: 'string' } as const;
  const options = {
    seed: number,
    matches: number,
    faults: number,
    nodes: number,
    parties: number,
    minutes: number,
    skew: number,
    'wrap-up': number,
  };
  const { values } = parseArgs({ args, options });
  const read = (name: keyof typeof options, least: number, fallback: number): number => {
    const text = values[name] ?? String(fallback);
    if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
    throw new Error(`--${name} must be a whole number from ${least}, not "${text}".`);
  };
  return {
    seed: read('seed', 0, randomInt(1e9)),
    matches: read('matches', 1, 500),
    faults: read('faults', 1, 50),
    nodes: read('nodes', 2, 3),
    friendlyParties: read('parties', 1, 16),
    wrapUpMs: read('wrap-up', 1, 25) * 60_000,
    limitMs: read('minutes', 1, 30) * 60_000,
    skewMs: read('skew', 0, 2000),
    hasRanked: true,
    tournament: { rounds: 3, checkInMs: 2000, hasAbsentees: true },
    leavesDeadConnections: true,
    thinkingMs: 20,
    kinds: FAULT_KINDS,
    onFault: ({ kind, silence }, matches) =>
      console.error(
        `[${Math.round(process.uptime())} s] ${kind}${silence ? ` (${silence.ending})` : ''}; ${matches} matches begun`,
      ),
  };
}

async function main(): Promise<void> {
  const plan = readPlan(process.argv.slice(2));
  console.log(`Seed ${plan.seed}, ${plan.nodes} nodes, clocks ${plan.skewMs} ms apart`);
  const { history, logs } = await runFaults(plan);
  await cleanUp();
  const violations = violationsIn(history);
  console.log(reportOn(history, violations).join('\n'));

  const { faults, clockLeads, tournaments } = history;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(
    join(FOLDER, 'logs.json'),
    JSON.stringify({ faults, clockLeads, tournaments, violations, logs }, null, 1),
  );
  if (Object.keys(violations).length === 0) return;
  const named = Object.values(violations).flat().join();
  const matches = history.matches.filter(({ id }) => named.includes(id));
  writeFileSync(join(FOLDER, 'matches.json'), JSON.stringify(matches));
  console.log(`The nodes' logs and the matches at fault are in ${FOLDER}.`);
  process.exitCode = 1;
}

void main()
  .catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  })
  .finally(cleanUp);
