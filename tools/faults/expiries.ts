import { itemAt } from '@crumbtrail/engine';
import type { History, MatchHistory } from './history';
import { timedCommitsOf } from './true-times';

/** A prompt that ran out, with its times by this machine's clock. */
export interface Expiry {
  /** The expiry's index in the record's commits. */
  readonly commit: number;
  readonly prompt: string;
  readonly timeMs: number;
  /** The node that asked it, and the one that expired it. They differ after a drain. */
  readonly nodes: readonly string[];
  readonly askedAt: number;
  readonly at: number;
  /** If not, it expired at `at` or later. */
  readonly isExact: boolean;
}

export function expiriesIn(match: MatchHistory, { clockLeads }: History): Expiry[] {
  const commits = timedCommitsOf(match, clockLeads);
  return commits.flatMap(({ cause, at, isExact }, index) => {
    const prompt = commits[index - 1]?.prompt;
    if (cause.kind !== 'expiry' || !prompt) return [];
    const asker = itemAt(commits, prompt.askedBy);
    const nodes = [asker.cause.node, cause.node];
    return { commit: index, prompt: prompt.id, timeMs: prompt.timeMs ?? 0, nodes, askedAt: asker.at, at, isExact };
  });
}
