import { commitsOf, type PlacedCommit } from './commits';
import type { History, MatchHistory } from './history';

export interface TimedCommit extends PlacedCommit {
  /** If not, it was decided at `at` or later. */
  readonly isExact: boolean;
}

/**
 * A match's commits, with `at` by this machine's clock. A log's times never go back, so a node that is behind repeats the
 * last one. Its own time then shows only in a deadline that it sets.
 */
export function timedCommitsOf({ record, deadlines }: MatchHistory, clockLeads: History['clockLeads']): TimedCommit[] {
  const commits = record ? commitsOf(record) : [];
  let latest = 0;
  return commits.map((commit, index) => {
    const { cause, at, prompt } = commit;
    const deadline = deadlines[index];
    const clockStart = prompt?.askedBy === index && prompt.timeMs && deadline ? deadline - prompt.timeMs : null;
    const ownTime = at > (commits[index - 1]?.at ?? 0) ? at : clockStart;
    if (ownTime !== null) latest = ownTime - (clockLeads[cause.node] ?? 0);
    return { ...commit, at: latest, isExact: ownTime !== null };
  });
}
