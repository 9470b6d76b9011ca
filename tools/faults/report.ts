import { games } from '@crumbtrail/catalog';
import { CHECKS } from './checks';
import { commitsOf } from './commits';
import { costsIn } from './costs';
import { FAULT_KINDS, type History } from './history';
import { latenciesIn } from './latencies';

const VIOLATIONS_SHOWN = 5;

/** What happened, what held, and how long things took. */
export function reportOn(history: History, violations: Readonly<Record<string, readonly string[]>>): string[] {
  const { matches, tournaments, faults } = history;
  const commits = matches.flatMap(({ record }) => (record ? commitsOf(record) : []));
  const clientLogs = matches.flatMap((match) => match.clientLogs);
  const acknowledged = new Set(clientLogs.flatMap(({ acks }) => acks.map(({ id }) => id)));
  const byGame = games.map(({ id }) => `${matches.filter(({ game }) => game === id).length} ${id}`);
  const byKind = FAULT_KINDS.map((kind) => `${faults.filter((fault) => fault.kind === kind).length} ${kind}`);
  const expiries = commits.filter(({ cause }) => cause.kind === 'expiry').length;
  const renewals = commits.filter(({ isRenewal }) => isRenewal).length;
  const delivered = clientLogs.reduce((total, { received }) => total + received.length, 0);
  const latencies = latenciesIn(history);
  const costs = costsIn(history);
  const rounds = tournaments.flatMap((tournament) => tournament.rounds);
  const cutShort = tournaments.filter(({ shown }) => shown.endedBy !== 'last-round').length;
  const dead = faults.filter(({ silence }) => silence?.ending === 'dead').length;
  return [
    `${matches.length} matches (${byGame.join(', ')}), ${matches.filter(({ ranked }) => ranked).length} of them ranked`,
    `${faults.length} faults (${byKind.join(', ')}), ${dead} of which left dead connections`,
    `${tournaments.length} tournaments of ${rounds.length} rounds in all, ${cutShort} of them cut short`,
    `${commits.length} commits: ${acknowledged.size} acknowledged commands, ${expiries} expiries, ${renewals} renewals`,
    `${delivered} events delivered to ${clientLogs.length} clients`,
    '',
    ...Object.keys(CHECKS).flatMap((name) => {
      const found = violations[name];
      if (!found) return [`ok   ${name}`];
      return [`FAIL ${name} (${found.length})`, ...found.slice(0, VIOLATIONS_SHOWN).map((line) => `       ${line}`)];
    }),
    '',
    `Renewals before the deadline: ${costs.earlyRenewals}, and at most ${costs.mostRenewalsInARow} renewals in a row`,
    `Prompts that expired while an answer waited on another node that was down: ${costs.strandedAnswers}`,
    `Entrants dropped from a round though they tried to check in: ${costs.droppedEntrants}`,
    '',
    `A move reaches another node, Kafka up:   ${percentilesOf(latencies.crossNodeWithKafka)}`,
    `A move reaches another node, Kafka down: ${percentilesOf(latencies.crossNodeWithoutKafka)}`,
    `A dead node's match moves, once due:     ${percentilesOf(latencies.takeover)}`,
  ];
}

function percentilesOf(samples: readonly number[]): string {
  if (samples.length === 0) return 'no samples';
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
  return `median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms, of ${sorted.length}`;
}
