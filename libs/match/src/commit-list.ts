import { itemAt } from '@crumbtrail/engine';
import { type Commit, lastSeqOf } from './commit';

const PACK_SIZE = 16;

/** A commit without what its place in the list implies, and without the names of its fields. */
type PackedCommit = [
  Commit['at'],
  Commit['node'],
  Commit['cause'],
  Commit['events'],
  Commit['prompt'],
  Commit['wakeAt'],
];

interface Pack {
  readonly firstSeq: number;
  readonly bytes: Uint8Array;
  readonly compression: Compression;
}

/** The server supplies it, since this library also runs in browsers. */
export interface Compression {
  compress(text: string): Uint8Array;
  expand(bytes: Uint8Array): string;
}

/**
 * One match's commits in memory. Old ones can be packed as compressed JSON, since marking a busy node's millions of
 * small objects would make its timers late.
 */
export class CommitList {
  private readonly packs: Pack[] = [];
  /** The commits after the packs. It always has the last. */
  private loose: Commit[] = [];

  constructor(private readonly matchId: string) {}

  get length(): number {
    return this.packs.length * PACK_SIZE + this.loose.length;
  }

  get last(): Commit | undefined {
    return this.loose[this.loose.length - 1];
  }

  push(commit: Commit): void {
    this.loose.push(commit);
  }

  at(number: number): Commit {
    const place = number - this.packs.length * PACK_SIZE;
    return place >= 0
      ? itemAt(this.loose, place)
      : itemAt(this.unpack(Math.floor(number / PACK_SIZE)), number % PACK_SIZE);
  }

  /** The commits that have any event after `seq`. */
  after(seq: number): Commit[] {
    const isNotLater = ({ firstSeq }: Pack | Commit): boolean => firstSeq <= seq + 1;
    let commits = this.loose;
    if (commits[0] && !isNotLater(commits[0])) {
      const from = this.packs.findLastIndex(isNotLater);
      commits = this.packs.flatMap((_, index) => (index < from ? [] : this.unpack(index))).concat(commits);
    }
    return commits.slice(commits.findLastIndex((commit) => lastSeqOf(commit) <= seq) + 1);
  }

  /** Packs the commits from before `time`, in whole packs. */
  packBefore(time: number, compression: Compression): void {
    while ((this.loose[PACK_SIZE]?.at ?? Infinity) < time) {
      const commits = this.loose.slice(0, PACK_SIZE);
      const rows = commits.map(({ at, node, cause, events, prompt, wakeAt }): PackedCommit => [
        at,
        node,
        cause,
        events,
        prompt,
        wakeAt,
      ]);
      this.packs.push({
        firstSeq: itemAt(commits, 0).firstSeq,
        bytes: compression.compress(JSON.stringify(rows)),
        compression,
      });
      this.loose = this.loose.slice(PACK_SIZE);
    }
  }

  private unpack(index: number): Commit[] {
    const { matchId } = this;
    const pack = itemAt(this.packs, index);
    let nextSeq = pack.firstSeq;
    return (JSON.parse(pack.compression.expand(pack.bytes)) as PackedCommit[]).map(
      ([at, node, cause, events, prompt, wakeAt], place) => {
        const firstSeq = nextSeq;
        nextSeq += events.length;
        return { matchId, number: index * PACK_SIZE + place, firstSeq, at, node, cause, events, prompt, wakeAt };
      },
    );
  }
}
