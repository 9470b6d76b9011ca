import type { DataSource } from 'typeorm';

/** So that no move waits long for the embedded database's one connection. */
const MOST_KEYS_AT_ONCE = 100;
/** A statement that takes longer may be on a dead connection, so the next reader does not wait for it. */
const LONGEST_WAIT_MS = 500;

export type ReadByKey<Row> = (key: string) => Promise<Row[]>;

interface Reader<Row> {
  readonly key: string;
  readonly resolve: (rows: Row[]) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * For a small read that a crowd makes at once, each with their own key. Those who ask while a statement is under way share
 * the next, so nobody is given rows from before they asked. `query` calls its key `asked.key`, and `values` begin at `$2`.
 */
export function readByKey<Row>(source: DataSource, query: string, values = (): unknown[] => []): ReadByKey<Row> {
  const statement = `
    select (select coalesce(json_agg(found), '[]') from (${query}) found) as rows
    from unnest($1::text[]) with ordinality asked (key, number) order by asked.number`;
  const waiting: Reader<Row>[] = [];
  let [running, startedAt] = [0, 0];

  async function readAll(): Promise<void> {
    running++;
    while (waiting.length > 0) {
      const readers = waiting.splice(0, MOST_KEYS_AT_ONCE);
      startedAt = performance.now();
      try {
        const found = await source.query<{ rows: Row[] }[]>(statement, [readers.map(({ key }) => key), ...values()]);
        readers.forEach(({ resolve }, index) => resolve(found[index]?.rows ?? []));
      } catch (error) {
        // Those still waiting too, or in an outage each hundred would wait out a timeout of its own.
        for (const { reject } of [...readers, ...waiting.splice(0)]) reject(error);
      }
    }
    running--;
  }

  return (key) =>
    new Promise((resolve, reject) => {
      // No stored text has this character, and it would fail everybody's read.
      if (key.includes('\0')) return resolve([]);
      waiting.push({ key, resolve, reject });
      if (running === 0 || performance.now() - startedAt > LONGEST_WAIT_MS) void readAll();
    });
}
