import type { Operations } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Settings } from '../settings';

/** A database that hangs must not hang the question. */
const PATIENCE_MS = 3000;

const FACTS = `
  select split_part(current_setting('server_version'), ' ', 1) as version, pg_database_size(current_database()) as bytes`;

@Injectable()
export class DatabaseProbe {
  private asking: Promise<boolean> | null = null;

  constructor(
    private readonly database: DataSource,
    private readonly settings: Settings,
  ) {}

  /** Those who ask together share one query. */
  isUp(): Promise<boolean> {
    return (this.asking ??= promptly(this.database.query<unknown>('select 1'))
      .then((answer) => answer !== null)
      .finally(() => (this.asking = null)));
  }

  async describe(): Promise<Operations['database']> {
    const askedAt = performance.now();
    await this.database.query('select 1');
    const roundTripMs = Math.round(10 * (performance.now() - askedAt)) / 10;
    const [facts] = await this.database.query<[{ version: string; bytes: number }]>(FACTS);
    return { kind: this.settings.databaseUrl ? 'server' : 'embedded', ...facts, roundTripMs };
  }
}

/** Null if the database fails to answer, or takes too long. */
export function promptly<Answer>(question: Promise<Answer>): Promise<Answer | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, null);
    void question.then(resolve, () => resolve(null)).finally(() => clearTimeout(timer));
  });
}
