import { Injectable } from '@nestjs/common';
import { Limits } from '../../platform/limits';
import { TableStore } from './table.store';

/** Limits the live matches dealt for each address, since anyone can get round the limit for a user by making guests. */
@Injectable()
export class LiveMatchLimit {
  private readonly releases = new Map<string, () => void>();

  constructor(
    private readonly store: TableStore,
    private readonly limits: Limits,
  ) {}

  /** Throws if the address has all that it may. */
  hold(address: string, matchId: string): void {
    this.releases.set(matchId, this.limits.liveMatchesByAddress.hold(address));
  }

  /** It asks the database, since a match may end on any node, and a deal may never have been stored. */
  async releaseEnded(): Promise<void> {
    const ids = [...this.releases.keys()];
    const live = new Set(ids.length > 0 ? await this.store.liveAmong(ids) : []);
    for (const id of ids.filter((held) => !live.has(held))) {
      this.releases.get(id)?.();
      this.releases.delete(id);
    }
  }
}
