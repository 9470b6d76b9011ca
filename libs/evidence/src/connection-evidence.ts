import { range, type Seat } from '@crumbtrail/engine';
import type { Commit } from '@crumbtrail/match';
import type { ChainEvidence, Lapse } from '@crumbtrail/protocol';
import type { Chain } from './chain';

/** A connection change or a timing that a node measured. It is stored beside the log, and is not an event. */
export interface Observation {
  /** `drained` is a socket that its node closed. */
  readonly kind: 'connected' | 'disconnected' | 'drained' | 'round-trip' | 'slow-commit';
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
  /** When each node that saw the match started, and whether no other was serving then. */
  readonly nodeStarts: ReadonlyMap<string, { readonly at: number; readonly wasAlone: boolean }>;
}

/** The times when a seat had lost its last socket, on every node, and not by the server's doing. */
export function absencesIn(chain: Chain, { observations, nodeStarts }: ConnectionEvidence): ChainEvidence['absences'] {
  const absences: { seat: Seat; from: number; to: number | null }[] = [];
  const nodesBySeat = new Map<Seat, string[]>();
  for (const { kind, seat, node, at } of observations) {
    if (seat === null) continue;
    const open = absences.findLast((absence) => absence.seat === seat && absence.to === null);
    const nodes = nodesBySeat.get(seat) ?? [];
    const others = nodes.filter((other) => other !== node);
    if (kind === 'connected') {
      // A node that crashed noted no end to its sockets.
      const start = nodeStarts.get(node);
      const isAlive = (other: string): boolean => !start?.wasAlone || (nodeStarts.get(other)?.at ?? 0) > start.at;
      nodesBySeat.set(seat, [...others.filter(isAlive), node]);
      if (open) open.to = at;
    } else if (kind === 'disconnected' || kind === 'drained') {
      nodesBySeat.set(seat, others);
      if (kind === 'disconnected' && nodes.length === 1 && others.length === 0)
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
  const renewals = chain.commits.filter(isRenewal).map(({ at }): Lapse => ({ kind: 'renewal', at, ms: 0 }));
  const nodes = new Set([...chain.commits, ...chain.refused].map(({ node }) => node));
  const restarts = [...nodes].flatMap((node): Lapse[] => {
    const { at = 0, wasAlone = false } = nodeStarts.get(node) ?? {};
    const since = chain.commits.filter((commit) => commit.at >= at);
    // A node that merely joined is no restart: the site must have been down, with no older node carrying on.
    const wasDown = wasAlone || since.some((commit) => commit.node === node && isRenewal(commit));
    const wasCarriedOn = since.some((commit) => (nodeStarts.get(commit.node)?.at ?? 0) <= chain.from);
    return at > chain.from && at <= chain.to && wasDown && !wasCarriedOn ? [{ kind: 'restart', at, ms: 0 }] : [];
  });
  return [...slowCommits, ...renewals, ...restarts].sort((a, b) => a.at - b.at);
}

function isRenewal({ events }: Commit): boolean {
  return events.some(({ type }) => type === 'PromptRenewed');
}
