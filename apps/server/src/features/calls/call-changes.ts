import type { Limits } from '../../platform/limits';
import { type Call, type CallChanges, type Gathering, isGathering } from './call.store';

/** The caps count the calls of this long. A call that is no older is used again, since it is still near the channel's end. */
const RECENT_MS = 10 * 60 * 1000;
/** So is an older one that has only just closed. */
const JUST_CLOSED_MS = 2 * 60 * 1000;
/** No setting lifts this: it is what keeps one person from filling the channel. */
const MOST_BY_HOST = 3;

/** Compares the calls with who is gathering now. A gathering that a cap holds back is called once there is room. */
export function callChanges(
  calls: readonly Call[],
  gatherings: readonly Gathering[],
  most: Limits['newCalls'],
  now: number,
): CallChanges {
  const active = calls.filter(isGathering);
  const recent: Gathering[] = calls.filter(({ openedAt }) => now - openedAt < RECENT_MS);
  const hasRoomFor = (gathering: Gathering): boolean => {
    if (gathering.tableId === null) return recent.filter(isFor(gathering)).length < most.queue;
    const tables = recent.filter(({ tableId }) => tableId !== null);
    return (
      tables.length < most.tables && tables.filter(({ userId }) => userId === gathering.userId).length < MOST_BY_HOST
    );
  };

  const open: Gathering[] = [];
  const reopen: string[] = [];
  for (const gathering of gatherings.filter((candidate) => !active.some(isFor(candidate)))) {
    const last = calls.findLast(isFor(gathering));
    if (last?.matchId === null && (now - last.openedAt < RECENT_MS || now - (last.closedAt ?? 0) < JUST_CLOSED_MS)) {
      reopen.push(last.id);
    } else if (hasRoomFor(gathering)) {
      open.push(gathering);
      recent.push(gathering);
    }
  }
  return {
    open,
    reopen,
    close: active.filter((call) => !gatherings.some(isFor(call))).map(({ id }) => id),
    switchGame: active.flatMap((call) => {
      const { game } = gatherings.find(isFor(call)) ?? call;
      return game === call.game ? [] : { id: call.id, game };
    }),
  };
}

function isFor({ tableId, game }: Gathering): (other: Gathering) => boolean {
  return (other) => other.tableId === tableId && (tableId !== null || other.game === game);
}
