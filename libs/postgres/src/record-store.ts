import { itemAt } from '@crumbtrail/engine';
import { newSigningKey, type SigningKey } from '@crumbtrail/record';
import type { Database } from './database';

const KEYS = 'select public_key as "publicKey", secret_key as "secretKey" from signing_keys order by number desc';

/** Signed records, and the keys that sign them. */
export class RecordStore {
  constructor(private readonly database: Database) {}

  /** Makes the first key if there is none. Of nodes that do so at once, one wins and the others take its key. */
  async signingKey(): Promise<SigningKey> {
    const { publicKey, secretKey } = newSigningKey();
    const { source } = this.database;
    await source.query('insert into signing_keys values (1, $1, $2) on conflict do nothing', [publicKey, secretKey]);
    return itemAt(await source.query<SigningKey[]>(KEYS), 0);
  }

  async publicKeys(): Promise<string[]> {
    const query = 'select public_key as key from signing_keys order by number desc';
    return (await this.database.source.query<{ key: string }[]>(query)).map(({ key }) => key);
  }

  async find(matchId: string): Promise<string | null> {
    const query = 'select document from records where match_id = $1';
    const [row] = await this.database.source.query<{ document: string }[]>(query, [matchId]);
    return row?.document ?? null;
  }

  /** Returns the match's one record, which is another if that was stored first. */
  async keep(matchId: string, document: string): Promise<string> {
    const query = 'insert into records values ($1, $2) on conflict do nothing returning match_id';
    const added = await this.database.source.query<unknown[]>(query, [matchId, document]);
    return (added.length === 0 && (await this.find(matchId))) || document;
  }
}
