import { type MatchLog, recordOf } from '@crumbtrail/match';
import { PostgresMatchStore, RecordStore } from '@crumbtrail/postgres';
import { signRecord } from '@crumbtrail/record';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Refused } from '../refused';

/** A record is made the first time that it is asked for, since most never are. From then on it never changes. */
@Injectable()
export class Records implements OnModuleInit {
  private readonly reading = new Map<string, Promise<string>>();

  constructor(
    private readonly store: RecordStore,
    private readonly matchStore: PostgresMatchStore,
  ) {}

  /** So that the key can be noted before it has signed anything. */
  async onModuleInit(): Promise<void> {
    await this.store.signingKey();
  }

  /** The signed document, as JSON. All who ask at once, as an audience does at the end, share one read. */
  of(log: MatchLog): Promise<string> {
    if (log.question) throw new Refused('not-over', 'A record holds every secret, so it is given only afterwards.');
    const { id } = log.header;
    const reading = this.reading.get(id) ?? this.findOrSign(log).finally(() => this.reading.delete(id));
    this.reading.set(id, reading);
    return reading;
  }

  private async findOrSign(log: MatchLog): Promise<string> {
    const { id } = log.header;
    const stored = await this.store.find(id);
    if (stored) return stored;
    const record = recordOf(log, await this.matchStore.refusedAttempts(id));
    return this.store.keep(id, JSON.stringify(signRecord(record, await this.store.signingKey())));
  }
}
