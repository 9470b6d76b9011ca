import type { DataSource } from 'typeorm';
import { removeAbandonedCopy } from './live-copy';

/** The size of write-ahead log that triggers a checkpoint. It also bounds the replay after a crash. */
const MAX_WAL_BYTES = 32 * 2 ** 20;
/** A checkpoint spoils a backup's copy, so it waits for one. This bounds the wait for a backup that has stalled. */
const MAX_WAL_BYTES_WHILE_COPIED = 256 * 2 ** 20;

const WAL_SINCE_CHECKPOINT = `select (pg_current_wal_insert_lsn() - redo_lsn)::bigint as bytes from pg_control_checkpoint()`;

/**
 * Tables that are a fifth larger than at their last vacuum, whether from new rows or dead ones. The large ones that only
 * grow are left out: they have no dead rows, and are read by their keys alone.
 */
const GROWN_TABLES = `
  select oid::regclass::text as name from pg_class
  where relkind = 'r' and relnamespace = current_schema()::regnamespace
    and relname not in ('commits', 'records', 'observations', 'refused_attempts')
    and pg_relation_size(oid) / current_setting('block_size')::integer > relpages * 1.2 + 8`;

/**
 * What a server's background processes would do, of which PGlite has none. Without it the write-ahead log grows until the
 * next stop, dead rows stay for good, and the planner knows nothing of the tables.
 */
export async function maintain(source: DataSource, folder: string, isBeingCopied: boolean): Promise<void> {
  await removeAbandonedCopy(folder);
  // One at a time, so that moves get their turn at the one connection in between.
  for (const { name } of await source.query<{ name: string }[]>(GROWN_TABLES))
    await source.query(`vacuum (analyze) ${name}`);
  const [log] = await source.query<{ bytes: number }[]>(WAL_SINCE_CHECKPOINT);
  if (log && log.bytes > (isBeingCopied ? MAX_WAL_BYTES_WHILE_COPIED : MAX_WAL_BYTES)) await source.query('checkpoint');
}
