import { itemAt, range } from '@crumbtrail/engine';
import type { Contender, Running } from '../contender';
import { flatOut, measure, paced, type Reading } from '../drive';
import { median, spread, table } from '../figures';
import { ownContender } from '../own-contender';
import { peerContender } from '../peer-contender';
import type { Measure, Plan } from '../plan';
import { progress } from '../progress';
import type { Stage } from '../stage';

export const ROOMS = 100;
const PACE = { perSecond: 200, seconds: 8 };
const SETTLE_MS = 1000;

const floor = peerContender('floor', 'Floor: ws and pg');
const crumbtrail = ownContender('Crumbtrail');
const embedded = ownContender('Crumbtrail, embedded database', { isEmbedded: true, share: 0.5 });
const boardgame = peerContender('boardgame-memory', 'boardgame.io in memory', 0.5);

/** What a command costs with 100 matches going as fast as they can. */
export const cost: Measure = async (stage, plan) => {
  const contenders = [
    crumbtrail,
    ownContender('Crumbtrail with legal', { wishes: { legal: true } }),
    ownContender('Crumbtrail with brief frames', { wishes: { brief: true } }),
    ownContender('Crumbtrail, making tables too', { dealsAsItGoes: true }),
    embedded,
    peerContender('colyseus', 'Colyseus, storing nothing'),
    boardgame,
    peerContender('typeorm', 'A TypeORM transaction each', 0.25),
    peerContender('boardgame-postgres', 'boardgame.io on PostgreSQL', 0.05),
  ];
  const rows = await compare(stage, plan, contenders, plan.commands, (running, commands) =>
    measure(running, () => flatOut(running.rooms, commands), SETTLE_MS),
  );
  const cpu = ({ serverUs, databaseUs }: Reading): number => serverUs + databaseUs;
  return table(
    `CPU and bytes for each command, ${ROOMS} busy matches, median of ${plan.rounds} rounds`,
    ['', 'server µs', 'PostgreSQL µs', '× floor', 'bytes', 'commands/s'],
    rows.map(({ name, usual, timesFloor }) => [
      name,
      usual('serverUs'),
      usual('databaseUs') || '–',
      timesFloor(cpu),
      usual('bytes'),
      usual('perSecond'),
    ]),
  );
};

/** How long a command takes to reach the last rival, at a pace that every server can keep. */
export const latency: Measure = async (stage, plan) => {
  const kafka = ownContender('Crumbtrail, two nodes and Kafka', { usesKafka: true, share: 0.5 });
  const rows = await compare(stage, plan, [crumbtrail, kafka, embedded, boardgame], 0, (running) =>
    measure(running, () => paced(running.rooms, PACE.perSecond, PACE.seconds), 0),
  );
  await stage.stopKafka();
  return table(
    `From a command to its last rival, ${PACE.perSecond} commands a second, median of ${plan.rounds} rounds`,
    ['', 'p50 ms', 'p50 × floor', 'p99 ms', 'server µs', 'PostgreSQL µs'],
    rows.map(({ name, usual, timesFloor }) => [
      name,
      usual('p50'),
      timesFloor(({ p50 }) => p50),
      usual('p99'),
      usual('serverUs'),
      usual('databaseUs') || '–',
    ]),
  );
};

interface Row {
  readonly name: string;
  readonly usual: (figure: keyof Reading) => number;
  /** Each round is held against the floor's in that round. */
  readonly timesFloor: (figure: (reading: Reading) => number) => string;
}

/** Every round starts each server afresh, in a turning order. */
async function compare(
  stage: Stage,
  plan: Plan,
  others: readonly Contender[],
  usualCommands: number,
  read: (running: Running, commands: number) => Promise<Reading>,
): Promise<Row[]> {
  const entrants = [floor, ...others.filter(({ name }) => plan.only.test(name))].map((contender) => ({
    contender,
    readings: [] as Reading[],
  }));
  for (const round of range(plan.rounds)) {
    for (const turn of range(entrants.length)) {
      const { contender, readings } = itemAt(entrants, (round + turn) % entrants.length);
      progress(`Round ${round + 1}: ${contender.name}`);
      const { share = 1 } = contender;
      const [warming, commands] = [(plan.commands / 2) * share, usualCommands * share];
      const running = await contender.start(stage, { rooms: ROOMS, commands: warming + commands });
      await measure(running, () => flatOut(running.rooms, warming), SETTLE_MS);
      readings.push(await read(running, commands));
      await running.stop();
    }
  }
  const floors = itemAt(entrants, 0).readings;
  return entrants.map(({ contender, readings }) => ({
    name: contender.name,
    usual: (figure) => median(readings.map((reading) => reading[figure])),
    timesFloor: (figure) => spread(readings.map((reading, round) => figure(reading) / figure(itemAt(floors, round)))),
  }));
}
