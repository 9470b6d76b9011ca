import { range } from '@crumbtrail/engine';
import type { MatchHeader } from '@crumbtrail/match';
import { NO_STANDING, shownRating } from '@crumbtrail/ratings';
import { commitmentTo } from '@crumbtrail/record';
import type { EntityManager } from 'typeorm';
import type { Occupant, StoredTable } from './stored-table';

// Plain SQL, since every match needs several of these writes, and entities would take a statement each.

/** One statement, so that the table and its seats come from one snapshot. */
const READ = `
  select id, game, seat_count as "seatCount", host_id as "hostId", card_set as "cardSet", clock,
    untimed_when_alone as "untimedWhenAlone", visibility, key, ranked, rated, ready_by as "readyBy", seed, commitment,
    match_id as "matchId", last_match_id as "lastMatchId", touched_at as "touchedAt", widened_at as "widenedAt", (
      select coalesce(json_object_agg(seat, json_build_object(
        'userId', user_id, 'bot', bot, 'nonce', nonce, 'ready', ready, 'seenAt', taken_at, 'away', away
      )), '{}') from table_seats where table_id = $1
    ) as taken, (
      select coalesce(json_agg(json_build_object(
        'userId', user_id, 'waitingSince', waiting_since, 'status', status, 'since', since
      )), '[]')
      from table_members where table_id = $1
    ) as members
  from tables where id = $1`;

const WRITE_EMPTY = `
  with seats as (delete from table_seats where table_id = $1), members as (delete from table_members where table_id = $1)
  insert into tables (
    id, game, seat_count, host_id, card_set, clock, untimed_when_alone, visibility, key, ranked, ready_by, seed, commitment,
    match_id, last_match_id, touched_at, widened_at, rated
  ) values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)
  on conflict (id) do update set game = $2, seat_count = $3, host_id = $4, card_set = $5, clock = $6, untimed_when_alone = $7,
    visibility = $8, key = $9, ranked = $10, ready_by = $11, seed = $12, commitment = $13, match_id = $14, last_match_id = $15,
    touched_at = $16, widened_at = $17, rated = $18`;

const WRITE_PEOPLE = `
  with seats as (
    insert into table_seats (table_id, seat, user_id, bot, nonce, ready, taken_at, away)
    select $1, * from unnest($2::integer[], $3::text[], $4::text[], $5::text[], $6::boolean[], $7::bigint[], $8::boolean[])
  )
  insert into table_members (table_id, user_id, waiting_since, status, since)
  select $1, * from unnest($9::text[], $10::bigint[], $11::text[], $12::bigint[])`;

const WRITE_MATCH = `
  with match as (
    insert into matches (id, table_id, game, rules_version, card_set, seed, commitment, nonces, clock, ranked, visibility, started_at)
    values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
  )
  insert into match_seats (match_id, seat, user_id, bot, game, listed, started_at, dealt_rating, dealt_provisional)
  select $1, number - 1, seat.user_id, bot, $3, $11 = 'public', $12,
    case when $10 then coalesce(rating, ${shownRating(NO_STANDING)}) end, case when $10 then coalesce(provisional, true) end
  from unnest($13::text[], $14::text[]) with ordinality as seat (user_id, bot, number)
    left join ratings on (ratings.user_id, game) = (seat.user_id, $3)`;

interface Row extends Omit<StoredTable, 'seats'> {
  readonly seatCount: number;
  readonly taken: Readonly<Record<number, Occupant>>;
}

export async function readTable(manager: EntityManager, id: string): Promise<StoredTable | null> {
  const [row] = await manager.query<Row[]>(READ, [id]);
  if (!row) return null;
  const { seatCount, taken, ...table } = row;
  return { ...table, seats: range(seatCount).map((seat) => taken[seat] ?? null) };
}

export async function writeTable(manager: EntityManager, table: StoredTable): Promise<void> {
  const { id, seats, members } = table;
  await manager.query(WRITE_EMPTY, [
    ...[id, table.game, seats.length, table.hostId, table.cardSet, table.clock, table.untimedWhenAlone],
    ...[table.visibility, table.key, table.ranked, table.readyBy, table.seed, table.commitment],
    ...[table.matchId, table.lastMatchId, Date.now(), table.widenedAt, table.rated],
  ]);
  const taken = seats.flatMap((occupant, seat) => (occupant ? { ...occupant, seat } : []));
  await manager.query(WRITE_PEOPLE, [
    id,
    ...columnsOf(taken, ['seat', 'userId', 'bot', 'nonce', 'ready', 'seenAt', 'away']),
    ...columnsOf(members, ['userId', 'waitingSince', 'status', 'since']),
  ]);
}

export async function writeMatch(manager: EntityManager, header: MatchHeader, startedAt: number): Promise<void> {
  const { id, tableId, game, rulesVersion, cardSet, clock, ranked, visibility, luck, seats } = header;
  await manager.query(WRITE_MATCH, [
    ...[id, tableId, game, rulesVersion, cardSet, luck.seed, commitmentTo(luck.seed), JSON.stringify(luck.nonces)],
    ...[clock, ranked, visibility, startedAt],
    ...columnsOf(seats, ['userId', 'bot']),
  ]);
  if (ranked) await manager.query('delete from queue_entries where table_id = $1', [tableId]);
}

function columnsOf<Item>(items: readonly Item[], fields: readonly (keyof Item)[]): unknown[][] {
  return fields.map((field) => items.map((item) => item[field]));
}
