import { itemAt, range } from '@crumbtrail/engine';
import type { Contender, RunningServer } from '../contender';
import { atFullSpeed, measure, atFixedRate, type Measurement } from '../drive';
import { median, medianWithRange, table } from '../figures';
import { ownContender } from '../own-contender';
import { peerContender } from '../peer-contender';
import type { Measure, Plan } from '../plan';
import { progress } from '../progress';
import type { Services } from '../services';

export const ROOMS = 100;
const PACE = { perSecond: 200, seconds: 8 };
const COOL_DOWN_MS = 1000;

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
    ownContender('Crumbtrail, making tables too', { createsTablesOnDemand: true }),
    embedded,
    peerContender('colyseus', 'Colyseus, storing nothing'),
    boardgame,
    peerContender('typeorm', 'A TypeORM transaction each', 0.25),
    peerContender('boardgame-postgres', 'boardgame.io on PostgreSQL', 0.05),
  ];
  const rows = await compare(services, plan, contenders, plan.commands, (running, commands) =>
    measure(running, () => atFullSpeed(running.rooms, commands), COOL_DOWN_MS),
  );
  const cpu = ({ serverUs, databaseUs }: Measurement): number => serverUs + databaseUs;
  return table(
    `CPU and bytes for each command, ${ROOMS} busy matches, median of ${plan.rounds} rounds`,
    ['', 'server µs', 'PostgreSQL µs', '× floor', 'bytes', 'commands/s'],
    rows.map(({ name, medianOf, timesFloor }) => [
      name,
      medianOf('serverUs'),
      medianOf('databaseUs') || '–',
      timesFloor(cpu),
      medianOf('bytes'),
      medianOf('perSecond'),
    ]),
  );
};

/** How long a command takes to reach the last rival, at a pace that every server can keep. */
export const latency: Measure = async (services, plan) => {
  const kafka = ownContender('Crumbtrail, two nodes and Kafka', { usesKafka: true, share: 0.5 });
  const rows = await compare(services, plan, [crumbtrail, kafka, embedded, boardgame], 0, (running) =>
    measure(running, () => atFixedRate(running.rooms, PACE.perSecond, PACE.seconds), 0),
  );
  await services.stopKafka();
  return table(
    `From a command to its last rival, ${PACE.perSecond} commands a second, median of ${plan.rounds} rounds`,
    ['', 'p50 ms', 'p50 × floor', 'p99 ms', 'server µs', 'PostgreSQL µs'],
    rows.map(({ name, medianOf, timesFloor }) => [
      name,
      medianOf('p50'),
      timesFloor(({ p50 }) => p50),
      medianOf('p99'),
      medianOf('serverUs'),
      medianOf('databaseUs') || '–',
    ]),
  );
};

interface Row {
  readonly name: string;
  readonly medianOf: (figure: keyof Measurement) => number;
  /** Each round is compared with the bare server's result in that round. */
  readonly timesFloor: (figure: (reading: Measurement) => number) => string;
}

/** Every round starts each server afresh, and the order rotates. */
async function compare(
  services: Services,
  plan: Plan,
  others: readonly Contender[],
  baseCommands: number,
  read: (running: RunningServer, commands: number) => Promise<Measurement>,
): Promise<Row[]> {
  const results = [floor, ...others.filter(({ name }) => plan.only.test(name))].map((contender) => ({
    contender,
    readings: [] as Measurement[],
  }));
  for (const round of range(plan.rounds)) {
    for (const turn of range(results.length)) {
      const { contender, readings } = itemAt(results, (round + turn) % results.length);
      progress(`Round ${round + 1}: ${contender.name}`);
      const { share = 1 } = contender;
      const [warmUp, commands] = [(plan.commands / 2) * share, baseCommands * share];
      const running = await contender.start(services, { rooms: ROOMS, commands: warmUp + commands });
      await measure(running, () => atFullSpeed(running.rooms, warmUp), COOL_DOWN_MS);
      readings.push(await read(running, commands));
      await running.stop();
    }
  }
  const floors = itemAt(results, 0).readings;
  return results.map(({ contender, readings }) => ({
    name: contender.name,
    medianOf: (figure) => median(readings.map((reading) => reading[figure])),
    timesFloor: (figure) =>
      medianWithRange(readings.map((reading, round) => figure(reading) / figure(itemAt(floors, round)))),
  }));
}
