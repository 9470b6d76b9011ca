import { range, type Seat } from '@crumbtrail/engine';
import type { ChainEvidence, Lapse } from '@crumbtrail/protocol';
import type { Chain } from './chain';

/** A connection change or a timing that a node measured. It is stored beside the log, and is not an event. */
export interface Observation {
  readonly kind: 'connected' | 'disconnected' | 'round-trip' | 'slow-commit';
  /** Null for a commit. */
  readonly seat: Seat | null;
  readonly node: string;
  readonly at: number;
  readonly ms: number;
}

/** What the nodes recorded about a match's connections and timings. */
export interface ConnectionEvidence {
  /** Oldest first. */
  readonly observations: readonly Observation[];
  /** The start time of each node that wrote to the match. */
  readonly nodeStarts: ReadonlyMap<string, number>;
}

export function absencesIn(chain: Chain, { observations }: ConnectionEvidence): ChainEvidence['absences'] {
  const absences: { seat: Seat; from: number; to: number | null }[] = [];
  const latestNodes = new Map<Seat, string>();
  for (const { kind, seat, node, at } of observations) {
    if (seat === null) continue;
    const open = absences.findLast((absence) => absence.seat === seat && absence.to === null);
    if (kind === 'connected') {
      latestNodes.set(seat, node);
      if (open) open.to = at;
      // A node may notice a loss only after the player has come back through another.
    } else if (kind === 'disconnected' && !open && latestNodes.get(seat) === node) {
      absences.push({ seat, from: at, to: null });
    }
  }
  return absences.filter(({ from, to }) => from < chain.to && (to ?? Infinity) > chain.from);
}

export function roundTripsIn(chain: Chain, { observations }: ConnectionEvidence): ChainEvidence['roundTrips'] {
  return range(chain.header.seats.length).flatMap((seat) => {
    const trips = observations.filter(
      (seen) => seen.kind === 'round-trip' && seen.seat === seat && seen.at <= chain.to,
    );
    const first = trips.findLastIndex(({ at }) => at <= chain.from);
    return trips.slice(Math.max(first, 0)).map(({ at, ms }) => ({ seat, at, ms }));
  });
}

export function lapsesIn(chain: Chain, { observations, nodeStarts }: ConnectionEvidence): Lapse[] {
  const slowCommits = observations
    .filter(({ kind, at, ms }) => kind === 'slow-commit' && at <= chain.to && at + ms > chain.from)
    .map(({ at, ms }): Lapse => ({ kind: 'slow-commit', at, ms }));
  const renewals = chain.commits
    .filter(({ events }) => events.some(({ type }) => type === 'PromptRenewed'))
    .map(({ at }): Lapse => ({ kind: 'renewal', at, ms: 0 }));
  const nodes = new Set([...chain.commits, ...chain.refused].map(({ node }) => node));
  const restarts = [...nodes].flatMap((node): Lapse[] => {
    const at = nodeStarts.get(node) ?? 0;
    return at > chain.from && at <= chain.to ? [{ kind: 'restart', at, ms: 0 }] : [];
  });
  return [...slowCommits, ...renewals, ...restarts].sort((a, b) => a.at - b.at);
}
