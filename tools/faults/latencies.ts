import { type Fault, type History, overlap, type Span } from './history';
import { timedCommitsOf } from './true-times';

/** Clients go on reconnecting for about this long after a fault. */
const RECONNECTING_MS = 500;

interface Latencies {
  /** From a commit's decision on one node until a client that was already watching has it from another. */
  readonly crossNodeWithKafka: number[];
  readonly crossNodeWithoutKafka: number[];
  /** From when a killed node's match was due to move by itself until another node moved it, with no person's help. */
  readonly takeover: number[];
}

/** In milliseconds. A sample that some other fault has touched measures that fault, and is left out. */
export function latenciesIn({ matches, faults, clockLeads }: History): Latencies {
  const latencies: Latencies = { crossNodeWithKafka: [], crossNodeWithoutKafka: [], takeover: [] };
  const overlapping = (span: Span): Fault[] =>
    faults.filter(({ from, to }) => overlap(span, { from, to: to + RECONNECTING_MS }));

  for (const match of matches) {
    const commits = timedCommitsOf(match, clockLeads);
    for (const [index, { cause, at, isExact, prompt }] of commits.entries()) {
      if (!isExact) continue;
      for (const { received } of match.clientLogs) {
        const delivery = received[cause.seq - 1];
        if (!delivery?.liveFrom || delivery.liveFrom === cause.node) continue;
        const met = overlapping({ from: at, to: delivery.seenAt });
        if (met.length === 0) latencies.crossNodeWithKafka.push(delivery.seenAt - at);
        else if (met.every(({ kind }) => kind === 'stop-kafka'))
          latencies.crossNodeWithoutKafka.push(delivery.seenAt - at);
      }

      const next = commits[index + 1];
      if (!next?.isExact || !prompt) continue;
      // A clock is run by the node that asked, and bots by the node that committed last.
      const isByBot = next.cause.kind === 'command' && next.cause.by === 'bot';
      const owner = next.isRenewal ? commits[prompt.askedBy]?.cause.node : isByBot ? cause.node : null;
      const dueAt = (match.dueTimes[index] ?? Infinity) - (clockLeads[owner ?? ''] ?? 0);
      if (next.at < dueAt) continue;
      const [fault, ...others] = overlapping({ from: at, to: next.at }).filter(
        ({ kind }) => kind !== 'stop-kafka' && kind !== 'cut-sockets',
      );
      if (fault?.kind === 'kill' && fault.node === owner && next.cause.node !== owner && others.length === 0)
        latencies.takeover.push(next.at - dueAt);
    }
  }
  return latencies;
}
