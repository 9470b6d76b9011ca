import type { Commit } from '@crumbtrail/match';

const MAX_GROUP = 500;

interface Waiting {
  readonly commit: Commit;
  readonly resolve: (wentIn: boolean) => void;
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
    while (this.waiting.length > 0) {
      const group = this.takeGroup();
      try {
        const appended = await this.write(group.map(({ commit }) => commit));
        for (const { commit, resolve } of group) resolve(appended.has(commit.matchId));
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.isWriting = false;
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
