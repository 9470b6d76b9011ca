import { itemAt, range } from '@crumbtrail/engine';
import type { Contender, RunningServer } from '../contender';
import { flatOut, measure, paced, type Measurement } from '../drive';
import { median, spread, table } from '../figures';
import { ownContender } from '../own-contender';
import { peerContender } from '../peer-contender';
import type { Measure, Plan } from '../plan';
import { progress } from '../progress';
import type { Services } from '../services';

export const ROOMS = 100;
const PACE = { perSecond: 200, seconds: 8 };
const SETTLE_MS = 1000;

const floor = peerContender('floor', 'Floor: ws and pg');
const crumbtrail = ownContender('Crumbtrail');
const embedded = ownContender('Crumbtrail, embedded database', { isEmbedded: true, share: 0.5 });
const boardgame = peerContender('boardgame-memory', 'boardgame.io in memory', 0.5);

/** What a command costs with 100 matches going as fast as they can. */
export const cost: Measure = async (services, plan) => {
  const contenders = [
    crumbtrail,
    ownContender('Crumbtrail with legal', { watchOptions: { legal: true } }),
    ownContender('Crumbtrail with brief frames', { watchOptions: { brief: true } }),
    ownContender('Crumbtrail, making tables too', { dealsAsItGoes: true }),
    embedded,
    peerContender('colyseus', 'Colyseus, storing nothing'),
    boardgame,
    peerContender('typeorm', 'A TypeORM transaction each', 0.25),
    peerContender('boardgame-postgres', 'boardgame.io on PostgreSQL', 0.05),
  ];
  const rows = await compare(services, plan, contenders, plan.commands, (running, commands) =>
    measure(running, () => flatOut(running.rooms, commands), SETTLE_MS),
  );
  const cpu = ({ serverUs, databaseUs }: Measurement): number => serverUs + databaseUs;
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
export const latency: Measure = async (services, plan) => {
  const kafka = ownContender('Crumbtrail, two nodes and Kafka', { usesKafka: true, share: 0.5 });
  const rows = await compare(services, plan, [crumbtrail, kafka, embedded, boardgame], 0, (running) =>
    measure(running, () => paced(running.rooms, PACE.perSecond, PACE.seconds), 0),
  );
  await services.stopKafka();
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
  readonly usual: (figure: keyof Measurement) => number;
  /** Each round is compared with the bare server's result in that round. */
  readonly timesFloor: (figure: (reading: Measurement) => number) => string;
}

/** Every round starts each server afresh, and the order rotates. */
async function compare(
  services: Services,
  plan: Plan,
  others: readonly Contender[],
  usualCommands: number,
  read: (running: RunningServer, commands: number) => Promise<Measurement>,
): Promise<Row[]> {
  const entrants = [floor, ...others.filter(({ name }) => plan.only.test(name))].map((contender) => ({
    contender,
    readings: [] as Measurement[],
  }));
  for (const round of range(plan.rounds)) {
    for (const turn of range(entrants.length)) {
      const { contender, readings } = itemAt(entrants, (round + turn) % entrants.length);
      progress(`Round ${round + 1}: ${contender.name}`);
      const { share = 1 } = contender;
      const [warming, commands] = [(plan.commands / 2) * share, usualCommands * share];
      const running = await contender.start(services, { rooms: ROOMS, commands: warming + commands });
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
