import type { Game } from '@crumbtrail/engine';

const IDEAL_SEATS = 4;
/** The widest spread of ratings in a group: at first, and its growth for each second of the longest wait. */
const SPREAD = { atOnce: 200, perSecond: 15 };
/** After this wait, a smaller group is accepted. */
const SMALLER_GROUP_AFTER_MS = 20_000;
/**
 * A smaller group waits until nobody in it has joined for this long, so that friends who queue together are not split.
 */
const SINCE_LAST_JOIN_MS = 4000;

/** After this many spoiled ready checks, a player is matched at once with others who passed them. */
const SETBACKS_ALLOWED = 2;

export interface QueuedPlayer {
  readonly rating: number;
  readonly joinedAt: number;
  /** How many of their ready checks somebody else has failed. */
  readonly setbacks?: number;
}

/** The groups to seat now. Whoever has waited longest goes first, with the closest ratings available. */
export function formGroups<Entry extends QueuedPlayer>(
  queue: readonly Entry[],
  seats: Game['seats'],
  now: number,
): Entry[][] {
  const requeued = queue.filter(({ setbacks = 0 }) => setbacks > 0);
  // Without this, someone with many accounts could spoil every ready check with a new one.
  const regrouped = requeued.some(({ setbacks = 0 }) => setbacks >= SETBACKS_ALLOWED)
    ? groupsAt(Infinity, requeued, seats)
    : [];
  const taken = new Set(regrouped.flat());
  return [
    ...regrouped,
    ...groupsAt(
      now,
      queue.filter((entry) => !taken.has(entry)),
      seats,
    ),
  ];
}

function groupsAt<Entry extends QueuedPlayer>(now: number, queue: readonly Entry[], seats: Game['seats']): Entry[][] {
  const ideal = Math.min(Math.max(IDEAL_SEATS, seats.min), seats.max);
  const groups: Entry[][] = [];
  let rest = queue.toSorted((a, b) => a.rating - b.rating || a.joinedAt - b.joinedAt);

  for (const first of queue.toSorted((a, b) => a.joinedAt - b.joinedAt)) {
    const waitedMs = now - first.joinedAt;
    const widest = SPREAD.atOnce + (SPREAD.perSecond * Math.max(waitedMs, 0)) / 1000;
    const smallest = waitedMs >= SMALLER_GROUP_AFTER_MS ? seats.min : ideal;
    for (let size = ideal; size >= smallest && rest.includes(first); size--) {
      const group = tightestGroupWith(first, rest, size);
      if (!group || spreadOf(group) > widest) continue;
      if (size < ideal && group.some(({ joinedAt }) => now - joinedAt < SINCE_LAST_JOIN_MS)) break;
      groups.push(group);
      rest = rest.filter((entry) => !group.includes(entry));
    }
  }
  return groups;
}

/** `byRating` is sorted, so the tightest group is a run of neighbours. */
function tightestGroupWith<Entry extends QueuedPlayer>(
  member: Entry,
  byRating: readonly Entry[],
  size: number,
): Entry[] | undefined {
  const index = byRating.indexOf(member);
  const runs: Entry[][] = [];
  for (let start = Math.max(0, index - size + 1); start <= index && start + size <= byRating.length; start++) {
    runs.push(byRating.slice(start, start + size));
  }
  return runs.sort((a, b) => spreadOf(a) - spreadOf(b))[0];
}

function spreadOf(byRating: readonly QueuedPlayer[]): number {
  return (byRating.at(-1)?.rating ?? 0) - (byRating[0]?.rating ?? 0);
}
