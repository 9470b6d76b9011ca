import { type MatchLog, recordOf } from '@crumbtrail/match';
import { PostgresMatchStore } from '@crumbtrail/postgres';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { JobThread } from '../../platform/jobs/job-thread';
import { Refused } from '../../platform/refused';
import { RecordStore } from './record.store';

/** A record is made the first time that it is asked for, since most never are. From then on it never changes. */
@Injectable()
export class RecordsService implements OnModuleInit {
  /** For as long as the match stays in memory. */
  private readonly documents = new WeakMap<MatchLog, Promise<Buffer>>();

  constructor(
    private readonly store: RecordStore,
    private readonly matchStore: PostgresMatchStore,
    private readonly jobs: JobThread,
  ) {}

  /** Makes the signing key at start-up, so that it can be published before it has signed anything. */
  async onModuleInit(): Promise<void> {
    await this.store.signingKey();
  }

  /** The signed document, as JSON. Concurrent callers share one read. */
  of(log: MatchLog): Promise<Buffer> {
    if (!log.isOver) throw new Refused('not-over', 'A record holds every secret, so it is given only afterwards.');
    const known = this.documents.get(log);
    if (known) return known;
    const document = this.findOrSign(log).then((text) => Buffer.from(text));
    this.documents.set(log, document);
    document.catch(() => this.documents.delete(log));
    return document;
  }

  private async findOrSign(log: MatchLog): Promise<string> {
    const { id } = log.header;
    const stored = await this.store.find(id);
    if (stored) return stored;
    const record = recordOf(log, await this.matchStore.refusedAttempts(id));
    const key = await this.store.signingKey();
    return this.store.keep(id, await this.jobs.run({ address: 'records', lane: id }, 'sign', { record, key }));
  }
}
