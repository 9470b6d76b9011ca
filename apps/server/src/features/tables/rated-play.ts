import { coolingOffUntil, LEAVING_REMEMBERED_MS } from '@crumbtrail/ratings';
import type { EntityManager } from 'typeorm';
import { Refused } from '../../platform/refused';
import { lockUsers } from '../accounts/user-locks';

// Who is free for a ranked match, from the queue or at a rated table. An account plays one at a time.

/** Until a result is recorded, only the log says who has left. Nobody returns to a ranked match. */
const UNRECORDED_SEATS = `
  select user_id as "userId", ended_at is null and departure.why is null as "isPlaying",
    case when departure.why <> 'out' then departure.at end as "leftAt"
  from match_seats join matches on id = match_id left join lateral (
    select at, event->>'why' as why from commits, json_array_elements(events) event
    where match_id = id and event->>'type' = 'SeatLeft' and event->>'seat' = seat::text limit 1
  ) departure on true
  where user_id = any($1) and place is null and ranked`;

/** One statement, so that a result which is recorded meanwhile counts once. */
const SEATS_AND_LEAVINGS = `
  ${UNRECORDED_SEATS} union all
  select user_id, false, left_ranked_at from match_seats join matches on id = match_id
  where user_id = any($1) and left_ranked_at > $2 and not voided`;

/** In the matchmaker's order of locking. */
const LOCK_WAITING = `
  select from queue_entries where user_id = any($1) and table_id is null order by joined_at, user_id for update`;

/** One statement, so that a ready check which is dealt meanwhile shows as one or the other. */
const BUSY = `
  select "userId" from (${UNRECORDED_SEATS}) seats where "isPlaying"
  union select user_id from queue_entries where user_id = any($1) and table_id is not null`;

interface RankedSeat {
  readonly userId: string;
  readonly isPlaying: boolean;
  readonly leftAt: number | null;
}

/** Throws if the account is in a ranked match. Otherwise gives the time until which a leaver must wait, or 0. */
export async function requireNotPlaying(manager: EntityManager, userId: string): Promise<number> {
  const { isPlaying, waitsUntil } = await rankedPlayOf(manager, userId);
  if (isPlaying) throw new Refused('busy', 'Finish your ranked match first.');
  return waitsUntil;
}

/** Cheap, and false for most. Only someone with such a seat can be playing. */
export async function hasUnrecordedSeat(manager: EntityManager, userId: string): Promise<boolean> {
  const query = 'select from match_seats where user_id = $1 and place is null limit 1';
  return (await manager.query<unknown[]>(query, [userId])).length > 0;
}

/** Whether the account is in a ranked match, and the time until which it must wait as a leaver, or 0. */
export async function rankedPlayOf(
  manager: EntityManager,
  userId: string,
): Promise<{ isPlaying: boolean; waitsUntil: number }> {
  const now = Date.now();
  const seats = await manager.query<RankedSeat[]>(SEATS_AND_LEAVINGS, [[userId], now - LEAVING_REMEMBERED_MS]);
  const leavings = seats.flatMap(({ leftAt }) => leftAt ?? []);
  return { isPlaying: seats.some(({ isPlaying }) => isPlaying), waitsUntil: coolingOffUntil(leavings, now) ?? 0 };
}

export function refuseUntil(until: number): void {
  if (until > 0)
    throw new Refused('cooling-off', `You can play ranked again at ${new Date(until).toISOString()}.`, { until });
}

/**
 * Part of a deal at a hosted table. Returns those who are in another ranked match or its ready check. If there are none,
 * it takes them all out of the queue, and nobody else can deal them in until the transaction ends.
 */
export async function claimPlayers(manager: EntityManager, userIds: readonly string[]): Promise<string[]> {
  await lockUsers(manager, userIds);
  await manager.query(LOCK_WAITING, [userIds]);
  const busy = await manager.query<{ userId: string }[]>(BUSY, [userIds]);
  if (busy.length === 0)
    await manager.query('delete from queue_entries where user_id = any($1) and table_id is null', [userIds]);
  return busy.map(({ userId }) => userId);
}
