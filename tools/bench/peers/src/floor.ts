import { Client } from 'pg';
import { bareServerOver, type Row } from './bare';

const APPEND = 'insert into events (match_id, seq, payload) select * from unnest($1::int[], $2::int[], $3::jsonb[])';

/** One prepared insert is in flight, and whatever arrives meanwhile makes the next. */
export const floor = bareServerOver(async (databaseUrl) => {
  const database = new Client(databaseUrl);
  await database.connect();
  let waiting: { row: Row; done: () => void }[] = [];
  let isWriting = false;

  async function write(): Promise<void> {
    const group = waiting;
    waiting = [];
    const values = [
      group.map(({ row }) => row.match_id),
      group.map(({ row }) => row.seq),
      group.map(({ row }) => JSON.stringify(row.payload)),
    ];
    await database.query({ name: 'append', text: APPEND, values });
    if (waiting.length > 0) void write();
    else isWriting = false;
    for (const { done } of group) done();
  }

  return (row, done) => {
    waiting.push({ row, done });
    if (!isWriting) setImmediate(() => void write());
    isWriting = true;
  };
});
