import { loadTactics } from '@crumbtrail/catalog/lazy';
import { range, type Seat, type Tactics } from '@crumbtrail/engine';
import { chancesIn, choicesIn, type Decision, decisionsOf, luckIn } from '@crumbtrail/review';
import type { Findings, ReviewRequest } from './use-review';

/** Each report redraws the page, which may share a core with this worker. */
const REPORT_MS = 300;

function review(tactics: Tactics, { record, firstSeat }: ReviewRequest): void {
  const decisions: Decision[] = [];
  const judged: Seat[] = [];
  const [chances, luck] = [chancesIn(tactics, record), luckIn(tactics, record)];
  const total = choicesIn(tactics.game, record).length;
  let reportedAt = 0;
  const report = (): void => {
    postMessage({ chances, luck, total, decisions, judged } satisfies Findings);
    reportedAt = performance.now();
  };

  report();
  for (const seat of [firstSeat, ...range(record.seats.length).filter((other) => other !== firstSeat)]) {
    for (const decision of decisionsOf(tactics, record, seat)) {
      decisions.push(decision);
      if (performance.now() - reportedAt > REPORT_MS) report();
    }
    judged.push(seat);
    report();
  }
}

addEventListener('message', ({ data }: MessageEvent<ReviewRequest>) => {
  loadTactics(data.record)
    .then((tactics) => review(tactics, data))
    // Unlike a rejection, this reaches the page's `worker.onerror`.
    .catch(reportError);
});
