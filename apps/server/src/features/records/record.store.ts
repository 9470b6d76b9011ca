import { itemAt } from '@crumbtrail/engine';
import { Database, insertIfAbsent } from '@crumbtrail/postgres';
import { newSigningKey, type SigningKey } from '@crumbtrail/record';
import { Injectable } from '@nestjs/common';
import { RecordRow, SigningKeyRow } from './records.entities';

@Injectable()
export class RecordStore {
  constructor(private readonly database: Database) {}

  /** Makes the first key if there is none. Of nodes that do so at once, one wins and the others take its key. */
  async signingKey(): Promise<SigningKey> {
    await insertIfAbsent(this.database.source.manager, SigningKeyRow, { number: 1, ...newSigningKey() });
    const { publicKey, secretKey } = itemAt(await this.keys(), 0);
    return { publicKey, secretKey };
  }

  async publicKeys(): Promise<string[]> {
    return (await this.keys()).map(({ publicKey }) => publicKey);
  }

  async find(matchId: string): Promise<string | null> {
    return (await this.database.source.manager.findOneBy(RecordRow, { matchId }))?.document ?? null;
  }

  /** Returns the match's one record, which is another node's if that was stored first. */
  async keep(matchId: string, document: string): Promise<string> {
    if (await insertIfAbsent(this.database.source.manager, RecordRow, { matchId, document })) return document;
    return (await this.find(matchId)) ?? document;
  }

  private keys(): Promise<SigningKeyRow[]> {
    return this.database.source.manager.find(SigningKeyRow, { order: { number: 'DESC' } });
  }
}
