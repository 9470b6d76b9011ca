import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { type Commit, StoreUnavailable } from '@crumbtrail/match';

const MAX_GROUP = 500;
/** A write costs as much as several commits do. So on a busy node it pays to wait a moment for a fuller group. */
const BUSY = { group: 4, waitMs: 2, enough: 40 };

interface Waiting {
  readonly commit: Commit;
  readonly resolve: (isAppended: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Commits that arrive while one write is under way share the next, and with it one sync to disk. */
export class GroupCommit {
  private waiting: Waiting[] = [];
  private isWriting = false;

  constructor(private readonly write: (commits: Commit[]) => Promise<Set<string>>) {}

  append(commit: Commit): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ commit, resolve, reject });
      if (!this.isWriting) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.isWriting = true;
    // Other sockets may have been read in the same turn.
    await nextTurn();
    while (this.waiting.length > 0) {
      const group = this.takeGroup();
      await this.writeGroup(group);
      if (group.length >= BUSY.group && this.waiting.length < BUSY.enough) await sleep(BUSY.waitMs);
    }
    this.isWriting = false;
  }

  private async writeGroup(group: readonly Waiting[]): Promise<void> {
    try {
      const appended = await this.write(group.map(({ commit }) => commit));
      for (const { commit, resolve } of group) resolve(appended.has(commit.matchId));
    } catch (error) {
      if (error instanceof StoreUnavailable || group.length === 1) for (const { reject } of group) reject(error);
      // One commit that cannot be stored must not take other matches' with it.
      else for (const one of group) await this.writeGroup([one]);
    }
  }

  /** At most one commit for each match, since the write reports by match. */
  private takeGroup(): Waiting[] {
    const group = new Map<string, Waiting>();
    const later: Waiting[] = [];
    for (const entry of this.waiting) {
      if (group.size < MAX_GROUP && !group.has(entry.commit.matchId)) group.set(entry.commit.matchId, entry);
      else later.push(entry);
    }
    this.waiting = later;
    return [...group.values()];
  }
}
