import assert from 'node:assert';
import { itemAt, range } from '@crumbtrail/engine';
import { startKafka, waitFor } from '@crumbtrail/testkit/services';
import { readTopics } from '../../faults/topics';
import { startNodes } from '../cluster';
import { atFullSpeed } from '../drive';
import { table } from '../figures';
import { makeMany } from '../node';
import { nextMoveOf } from '../own-contender';
import { Party } from '../party';
import type { Measure } from '../plan';
import { progress } from '../progress';
import { countIn } from '../services';
import { ROOMS } from './commands';

const WAVES = 4;
const LONGEST_CATCH_UP_MS = 300_000;

const UNSENT = 'select (select count(*) from outbox) + count(*) as count from matches where unsent_from is not null';
const LAST_SEQS = `select match_id as id, max(first_seq + json_array_length(events) - 1) as seq from commits group by 1`;

/** Play goes on with no broker. It fails unless the public topic afterwards has every event, in order. */
export const outbox: Measure = async (services, plan) => {
  const [database, kafka] = await Promise.all([services.newDatabase(), startKafka()]);
  const node = itemAt(await startNodes(1, database.url, kafka.brokers), 0);
  const parties = await makeMany(ROOMS, () => Party.gather([node.origin], { brief: true }));
  const rooms = await makeMany(ROOMS, (index) => nextMoveOf(itemAt(parties, index), 0));
  await atFullSpeed(rooms, ROOMS);
  await kafka.stop();
  const rows: (string | number)[][] = [];
  for (const wave of range(WAVES)) {
    progress(`Wave ${wave + 1}`);
    await atFullSpeed(rooms, plan.commands);
    rows.push([
      `Rows after ${(wave + 1) * plan.commands} commands`,
      await countIn(database, 'select count(*) from outbox'),
    ]);
  }
  await kafka.start();
  const begunAt = performance.now();
  await atFullSpeed(rooms, plan.commands / WAVES);
  await waitFor('an empty outbox', async () => (await countIn(database, UNSENT)) === 0, LONGEST_CATCH_UP_MS);
  rows.push(['Seconds to catch up, under play', (performance.now() - begunAt) / 1000]);
  for (const party of parties) party.leave();
  await node.stop();

  const topics = await readTopics(kafka.brokers);
  for (const { id, seq: last } of await database.query<{ id: string; seq: number }>(LAST_SEQS)) {
    const seqs = new Set(topics.get(id)?.publicEvents.map(({ seq }) => seq));
    assert.deepEqual(
      [...seqs],
      range(last).map((index) => index + 1),
      `The public topic has a gap in ${id}`,
    );
  }
  await Promise.all([database.drop(), kafka.stop()]);
  return table('The outbox while Kafka is down', ['', ''], rows);
};
