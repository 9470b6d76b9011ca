import { createHmac } from 'node:crypto';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { isLoopbackKey } from '../../platform/http/proxies';
import { Limits } from '../../platform/limits';
import { PeriodicTask } from '../../platform/periodic-task';
import {
  type Newcomer,
  type NewcomerListener,
  type Sharing,
  type VisitorHash,
  VisitorHashStore,
} from './visitor-hash.store';

export type { Newcomer, Sharing };

const WRITE_INTERVAL_MS = 1000;
const CLEAR_INTERVAL_MS = 60 * 60 * 1000;
const WRITTEN_AT_ONCE = 200;

type Use = Omit<VisitorHash, 'hash'> & { readonly value: string };

/** Which users have shared a browser or an address. Only keyed hashes of those are stored, and none is ever given out. */
@Injectable()
export class VisitorHashesService implements OnModuleInit, OnModuleDestroy {
  private readonly writing = new PeriodicTask(WRITE_INTERVAL_MS, () => this.write());
  private readonly clearing = new PeriodicTask(CLEAR_INTERVAL_MS, () => this.clear());
  private readonly listeners: NewcomerListener[] = [];
  /** The uses that this node has noted since it last cleared, so that each is written once an hour at most. */
  private readonly noted = new Set<string>();
  private readonly unwritten: Use[] = [];
  private key: string | undefined;

  constructor(
    private readonly store: VisitorHashStore,
    private readonly limits: Limits,
  ) {}

  onModuleInit(): void {
    this.writing.runNow();
    this.clearing.runNow();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.writing.stop(), this.clearing.stop()]);
  }

  /** The listener runs in the transaction that stores the hash, so that no newcomer is missed. */
  onNewcomers(listener: NewcomerListener): void {
    this.listeners.push(listener);
  }

  /** Touches only memory. A background task writes it. */
  note(userId: string, address: string, browserId: string | undefined): void {
    if (browserId) this.noteUse({ userId, kind: 'browser', value: browserId });
    // The demo's players, and everyone behind a local proxy that is not trusted, all come from there.
    if (address && !isLoopbackKey(address)) this.noteUse({ userId, kind: 'address', value: address });
  }

  /** What this user has shared with one other, or with anybody, browsers first. */
  sharing(userId: string, otherId?: string): Promise<Sharing[]> {
    return this.store.sharing(userId, otherId);
  }

  private noteUse(use: Use): void {
    if (this.noted.has(keyOf(use)) || !this.limits.visitorHashesByUser.tryToTake(use.userId)) return;
    this.noted.add(keyOf(use));
    this.unwritten.push(use);
  }

  /** Uses leave the list only once they are stored, so an outage loses none. */
  private async write(): Promise<void> {
    const uses = this.unwritten.slice(0, WRITTEN_AT_ONCE);
    if (uses.length === 0) return;
    const key = (this.key ??= await this.store.key());
    const hashes = uses.map(({ userId, kind, value }) => {
      return { userId, kind, hash: createHmac('sha256', key).update(`${kind} ${value}`).digest('base64url') };
    });
    await this.store.record(hashes, this.listeners);
    this.unwritten.splice(0, uses.length);
    if (uses.length === WRITTEN_AT_ONCE) this.writing.runNow();
  }

  private async clear(): Promise<void> {
    this.noted.clear();
    if (await this.store.clearSomeExpired()) this.clearing.runNow();
  }
}

function keyOf({ userId, kind, value }: Use): string {
  return `${userId} ${kind} ${value}`;
}
