import { Database } from '@crumbtrail/postgres';
import type { Operations } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { Settings } from '../settings';
import { SharedCheck } from './shared-check';

const FACTS = `
  select split_part(current_setting('server_version'), ' ', 1) as version, pg_database_size(current_database()) as bytes`;

/**
 * A write that changes nothing. It would fit in pages that a full disk already has, so the series is made to spill into a
 * temporary file, which needs new space and leaves nothing behind. The statements share one transaction.
 */
const WRITE = `
  select set_config('work_mem', '64kB', true);
  select count(*) from generate_series(1, 4000);
  update nodes set started_at = started_at where id = (select id from nodes order by id limit 1 for no key update skip locked)`;

@Injectable()
export class DatabaseProbe {
  private readonly reading = new SharedCheck('reading', () => this.database.source.query('select 1'));
  private readonly writing = new SharedCheck('writing', () => this.database.source.query(WRITE));

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  answers(): Promise<boolean> {
    return this.reading.passes();
  }

  /** Whether it takes writes, without which nobody can play. */
  isUp(): Promise<boolean> {
    return this.writing.passes();
  }

  async describe(): Promise<Operations['database']> {
    const askedAt = performance.now();
    await this.database.source.query('select 1');
    const roundTripMs = Math.round(10 * (performance.now() - askedAt)) / 10;
    const [facts] = await this.database.source.query<[{ version: string; bytes: number }]>(FACTS);
    return { kind: this.settings.databaseUrl ? 'server' : 'embedded', ...facts, roundTripMs };
  }
}
