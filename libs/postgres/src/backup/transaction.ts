import type { QueryRunner } from 'typeorm';
import type { Database } from '../database';

/** Overrides the server's settings, so that values have one exact text form, no row is hidden and nothing times out. */
const SETTINGS = `
  set local extra_float_digits = 3;
  set local datestyle = 'ISO';
  set local intervalstyle = 'postgres';
  set local row_security = off;
  set local statement_timeout = 0;
  set local idle_in_transaction_session_timeout = 0`;

/** One long transaction for copying rows out or in. */
export async function inCopyTransaction<Result>(
  { source }: Database,
  isolation: 'REPEATABLE READ' | 'READ COMMITTED',
  work: (runner: QueryRunner) => Promise<Result>,
): Promise<Result> {
  const runner = source.createQueryRunner();
  try {
    return await runner.manager.transaction(isolation, async () => {
      await runner.query(SETTINGS);
      return work(runner);
    });
  } finally {
    await runner.release();
  }
}
