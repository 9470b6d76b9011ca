import { itemAt } from '@crumbtrail/engine';
import { expiriesIn } from './expiries';
import type { History, MatchHistory } from './history';
import { timedCommitsOf } from './true-times';

/** What the faults cost players short of breaking a check. A busy machine raises these too, so they are only reported. */
interface Costs {
  /** Prompts that were started afresh while they still had time, as when a clock that is ahead takes them for overdue. */
  earlyRenewals: number;
  mostRenewalsInARow: number;
  /** Expiries of a prompt whose answer was sent in time to a node that was down, and was not the one that held the clock. */
  strandedAnswers: number;
  droppedEntrants: number;
}

export function costsIn(history: History): Costs {
  const costs: Costs = { earlyRenewals: 0, mostRenewalsInARow: 0, strandedAnswers: 0, droppedEntrants: 0 };
  for (const match of history.matches) {
    const commits = timedCommitsOf(match, history.clockLeads);
    let inARow = 0;
    for (const [index, { isRenewal, at }] of commits.entries()) {
      inARow = isRenewal ? inARow + 1 : 0;
      costs.mostRenewalsInARow = Math.max(costs.mostRenewalsInARow, inARow);
      const prompt = commits[index - 1]?.prompt;
      if (isRenewal && prompt && at < itemAt(commits, prompt.askedBy).at + (prompt.timeMs ?? 0)) costs.earlyRenewals++;
    }
    costs.strandedAnswers += strandedAnswersIn(match, history);
  }
  for (const { dropped, absentee } of history.tournaments.flatMap(({ rounds }) => rounds))
    costs.droppedEntrants += dropped.filter((name) => name !== absentee).length;
  return costs;
}

function strandedAnswersIn(match: MatchHistory, history: History): number {
  const sent = match.clientLogs.flatMap((log) => log.sent);
  const wasDown = (id: string, from: number, to: number): boolean =>
    history.faults.some(({ kind, node, down }) => kind !== 'drain' && node === id && down.from < from && to < down.to);
  return expiriesIn(match, history).filter((expiry) =>
    sent.some(({ prompt, node, at }) => prompt === expiry.prompt && at < expiry.at && wasDown(node, at, expiry.at)),
  ).length;
}
