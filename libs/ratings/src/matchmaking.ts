import { ascending, type Game } from '@crumbtrail/engine';

export const IDEAL_SEATS = 4;
/** With this many who could play together, every table has four. */
const CROWD = 12;
/** With fewer than this waiting or in ranked matches, a closer rival is not worth waiting for. */
const BUSY_FROM = 24;

/** On a busy site, the widest spread of ratings in a group: at first, and its growth for each second of the longest wait. */
const SPREAD = { atOnce: 200, perSecond: 15 };
/** After this wait, a group of under four is accepted. */
const SMALLER_GROUP_AFTER_MS = { threeOnQuietSite: 10_000, otherwise: 20_000 };
/**
 * A group is held until nobody has joined for a moment, so that friends who queue together are not split. `atMost` stops
 * someone who keeps leaving and joining from holding it for ever.
 */
const HOLD_MS = { full: 2000, smaller: 4000, atMost: 8000 };

/** After this many spoiled ready checks, a player is matched at once with others who passed them. */
const SETBACKS_ALLOWED = 2;

interface QueuedPlayer {
  /** By game, for each that they wait for. The first is their favourite. */
  readonly ratings: Readonly<Record<string, number>>;
  readonly joinedAt: number;
  /** How many of their ready checks somebody else has failed. */
  readonly setbacks?: number;
}

interface Group<Entry> {
  readonly game: string;
  readonly players: Entry[];
}

interface Site<Entry> {
  readonly games: readonly Pick<Game, 'id' | 'seats'>[];
  readonly now: number;
  /** How many people are in ranked matches. */
  readonly playing: number;
  /** Pairs that must not share a match. */
  readonly apart?: readonly (readonly [Entry, Entry])[];
}

interface Conditions<Entry> extends Pick<Site<Entry>, 'games' | 'now'> {
  readonly isBusy: boolean;
  readonly avoids: (entry: Entry) => readonly Entry[];
}

/** The groups to seat now. Whoever has waited longest goes first, in whichever of their games seats the most. */
export function formGroups<Entry extends QueuedPlayer>(
  queue: readonly Entry[],
  { games, now, playing, apart = [] }: Site<Entry>,
): Group<Entry>[] {
  const avoided = new Map<Entry, Entry[]>();
  for (const [one, other] of apart.flatMap((pair) => [pair, [pair[1], pair[0]] as const]))
    avoided.set(one, [...(avoided.get(one) ?? []), other]);
  const avoids = (entry: Entry): readonly Entry[] => avoided.get(entry) ?? [];
  const conditions = { games, now, avoids, isBusy: queue.length + playing >= BUSY_FROM };

  const requeued = queue.filter(({ setbacks = 0 }) => setbacks > 0);
  // Without this, someone with many accounts could spoil every ready check with a new one.
  const regrouped = requeued.some(({ setbacks = 0 }) => setbacks >= SETBACKS_ALLOWED)
    ? groupsIn(requeued, { ...conditions, now: Infinity })
    : [];
  const taken = new Set(regrouped.flatMap(({ players }) => players));
  const others = queue.filter((entry) => !taken.has(entry));
  return [...regrouped, ...groupsIn(others, conditions)];
}

function groupsIn<Entry extends QueuedPlayer>(queue: readonly Entry[], conditions: Conditions<Entry>): Group<Entry>[] {
  const { games, now, isBusy } = conditions;
  const rest = new Set(queue.toSorted((a, b) => a.joinedAt - b.joinedAt));
  const groups: Group<Entry>[] = [];

  for (const first of rest) {
    const [best] = Object.keys(first.ratings)
      .flatMap((id) => games.filter((game) => game.id === id))
      .map(({ id, seats }) => {
        const pool = poolFor(first, id, [...rest], conditions);
        const players = pool.slice(0, tableSize(pool.length, seats.max));
        return { game: id, pool, players, dueAt: dueTime(first, pool, seats.min, isBusy) };
      })
      .filter(({ dueAt }) => dueAt !== Infinity && dueAt <= now)
      .sort((a, b) => b.players.length - a.players.length);
    if (!best) continue;
    const { game, pool, players, dueAt } = best;
    const holdMs = pool.length >= CROWD ? 0 : pool.length >= IDEAL_SEATS ? HOLD_MS.full : HOLD_MS.smaller;
    const isHeld = now < dueAt + HOLD_MS.atMost && pool.some(({ joinedAt }) => now - joinedAt < holdMs);
    for (const player of players) rest.delete(player);
    if (!isHeld) groups.push({ game, players });
  }
  return groups;
}

/** `first`, and up to a crowd of others who could all play together, the best rivals first. */
function poolFor<Entry extends QueuedPlayer>(
  first: Entry,
  game: string,
  queue: readonly Entry[],
  { now, isBusy, avoids }: Conditions<Entry>,
): Entry[] {
  const widest = isBusy ? SPREAD.atOnce + (SPREAD.perSecond * Math.max(now - first.joinedAt, 0)) / 1000 : Infinity;
  const gap = (one: Entry, other: Entry): number => Math.abs((one.ratings[game] ?? 0) - (other.ratings[game] ?? 0));
  const rivals = queue
    .filter((entry) => entry !== first && game in entry.ratings && gap(first, entry) <= widest)
    // One person who cannot play with several others must not take the place of them all.
    .sort((a, b) => avoids(a).length - avoids(b).length || gap(first, a) - gap(first, b));
  const pool = [first];
  for (const rival of rivals) {
    if (pool.length === CROWD) break;
    if (pool.every((member) => gap(member, rival) <= widest && !avoids(member).includes(rival))) pool.push(rival);
  }
  return pool;
}

/** Spreads a pool over tables of four or more, so that nobody is left over. Seven make a four and a three. */
function tableSize(count: number, most: number): number {
  const size = Math.ceil(count / Math.max(Math.floor(count / IDEAL_SEATS), 1));
  return size <= most ? size : Math.min(IDEAL_SEATS, most);
}

/** When this pool first had enough people for `first` to stop waiting. Infinity if it has too few for the game. */
function dueTime(first: QueuedPlayer, pool: readonly QueuedPlayer[], fewest: number, isBusy: boolean): number {
  const { threeOnQuietSite, otherwise } = SMALLER_GROUP_AFTER_MS;
  const waitMs = (size: number): number =>
    size >= IDEAL_SEATS ? 0 : size === 3 && !isBusy ? threeOnQuietSite : otherwise;
  const times = ascending(pool.map(({ joinedAt }) => joinedAt)).map((joinedAt, index) =>
    index + 1 < fewest ? Infinity : Math.max(joinedAt, first.joinedAt + waitMs(index + 1)),
  );
  return Math.min(...times);
}
