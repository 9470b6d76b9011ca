import type { NextMove } from '../contender';
import { atFixedRate, atFullSpeed } from '../drive';
import { table } from '../figures';
import type { Measure, Plan } from '../plan';
import { progress } from '../progress';
import type { Services } from '../services';
import { type Layout, startSiteInPlay } from '../site-in-play';
import { ROOMS } from './commands';
import { PLAY } from './nodes';

const SHOWN = 20;

interface Load extends Omit<Layout, 'isSpread'> {
  readonly name: string;
  readonly play: (rooms: readonly NextMove[], plan: Plan) => Promise<number[]>;
}

const atPeoplesPace: Load['play'] = (rooms) => atFixedRate(rooms, PLAY.perSecond, PLAY.seconds);

const LOADS: readonly Load[] = [
  { name: 'Making tables too', nodes: 1, matches: ROOMS, play: (rooms, plan) => atFullSpeed(rooms, plan.commands) },
  { name: 'One node', nodes: 1, matches: PLAY.matches, play: atPeoplesPace },
  { name: 'Four nodes, a seat on each', nodes: 4, matches: PLAY.matches, play: atPeoplesPace },
];

const TIMES = `
  select regexp_replace(trim(e' \\n' from query), '\\s+', ' ', 'g') as text, calls::float8,
    1000 * total_plan_time as "planningUs", 1000 * total_exec_time as "runningUs"
  from pg_stat_statements order by total_plan_time + total_exec_time desc`;

interface Times {
  readonly text: string;
  readonly calls: number;
  readonly planningUs: number;
  readonly runningUs: number;
}

/** Where PostgreSQL spends its time in `cost` and in `nodes`, with no Kafka. */
export const statements: Measure = async (services, plan) => {
  await services.trackStatements(true);
  const tables: string[] = [];
  for (const load of LOADS.filter(({ name }) => plan.only.test(name))) tables.push(await timesOf(load, services, plan));
  await services.trackStatements(false);
  return tables.join('\n');
};

async function timesOf({ name, play, ...layout }: Load, services: Services, plan: Plan): Promise<string> {
  progress(name);
  const database = await services.newDatabase();
  await database.query('alter role postgres set pg_stat_statements.track_planning = on');
  const site = await startSiteInPlay({ ...layout, isSpread: true }, database, null);
  await database.query('create extension pg_stat_statements');
  await play(site.rooms, plan);

  const before = site.acceptedCommands();
  await database.query('select pg_stat_statements_reset()');
  const databaseUs = await site.databaseUsOf((rooms) => play(rooms, plan));
  const times = await database.query<Times>(TIMES);
  const commands = site.acceptedCommands() - before;
  await site.stop();
  return table(
    `${name}: wall time for each command, in which PostgreSQL used ${Math.round(databaseUs)} µs of CPU`,
    ['', 'calls in 1,000 commands', 'planning µs', 'running µs'],
    [sumOf('All', times), ...times.slice(0, SHOWN)].map(({ text, calls, planningUs, runningUs }) => [
      text.slice(0, 70),
      (1000 * calls) / commands,
      planningUs / commands,
      runningUs / commands,
    ]),
  );
}

function sumOf(text: string, times: readonly Times[]): Times {
  const sum = (field: Exclude<keyof Times, 'text'>): number => times.reduce((total, row) => total + row[field], 0);
  return { text, calls: sum('calls'), planningUs: sum('planningUs'), runningUs: sum('runningUs') };
}
