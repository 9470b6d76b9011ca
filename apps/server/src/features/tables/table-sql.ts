import { range } from '@crumbtrail/engine';
import type { MatchHeader } from '@crumbtrail/match';
import { prepared, queryIn } from '@crumbtrail/postgres';
import { NO_STANDING, shownRating } from '@crumbtrail/ratings';
import { commitmentTo } from '@crumbtrail/record';
import type { EntityManager } from 'typeorm';
import type { Occupant, StoredTable } from './stored-table';

// Plain SQL, since every match needs several of these writes, and entities would take a statement each.

/** One statement, so that a table and its seats come from one snapshot. */
const READ = `
  select id, game, seat_count as "seatCount", host_id as "hostId", card_set as "cardSet", clock,
    untimed_when_alone as "untimedWhenAlone", visibility, key, ranked, rated, ready_by as "readyBy", seed, commitment,
    match_id as "matchId", last_match_id as "lastMatchId", touched_at as "touchedAt", widened_at as "widenedAt",
    tournament_id as "tournamentId", round, table_number as "tableNumber", invite_on_screen as "inviteOnScreen", (
      select coalesce(json_object_agg(seat, json_build_object(
        'userId', user_id, 'bot', bot, 'nonce', nonce, 'ready', ready, 'seenAt', taken_at, 'away', away
      )), '{}') from table_seats where table_id = id
    ) as taken, (
      select coalesce(json_agg(json_build_object(
        'userId', user_id, 'waitingSince', waiting_since, 'status', status, 'since', since, 'screenKey', screen_key
      )), '[]')
      from table_members where table_id = id
    ) as members
  from tables`;

const READ_ONE = prepared(`${READ} where id = $1`);

const WRITE_EMPTY = prepared(`
  with seats as (delete from table_seats where table_id = any($1)),
    members as (delete from table_members where table_id = any($1))
  insert into tables (
    id, game, seat_count, host_id, card_set, clock, untimed_when_alone, visibility, key, ranked, rated, ready_by, seed,
    commitment, match_id, last_match_id, touched_at, widened_at, tournament_id, round, table_number, invite_on_screen
  )
  select * from json_to_recordset($2) as changed (
    id text, game text, "seatCount" integer, "hostId" text, "cardSet" text, clock json, "untimedWhenAlone" boolean,
    visibility text, key text, ranked boolean, rated boolean, "readyBy" bigint, seed text, commitment text, "matchId" text,
    "lastMatchId" text, "touchedAt" bigint, "widenedAt" bigint, "tournamentId" text, round integer, "tableNumber" integer,
    "inviteOnScreen" boolean
  )
  on conflict (id) do update set (
    game, seat_count, host_id, card_set, clock, untimed_when_alone, visibility, key, rated, ready_by, seed, commitment,
    match_id, last_match_id, touched_at, widened_at, invite_on_screen
  ) = (
    excluded.game, excluded.seat_count, excluded.host_id, excluded.card_set, excluded.clock, excluded.untimed_when_alone,
    excluded.visibility, excluded.key, excluded.rated, excluded.ready_by, excluded.seed, excluded.commitment,
    excluded.match_id, excluded.last_match_id, excluded.touched_at, excluded.widened_at, excluded.invite_on_screen
  )`);

const WRITE_PEOPLE = prepared(`
  with seats as (
    insert into table_seats (table_id, seat, user_id, bot, nonce, ready, taken_at, away)
    select * from unnest($1::text[], $2::integer[], $3::text[], $4::text[], $5::text[], $6::boolean[], $7::bigint[], $8::boolean[])
  )
  insert into table_members (table_id, user_id, waiting_since, status, since, screen_key)
  select * from unnest($9::text[], $10::text[], $11::bigint[], $12::text[], $13::bigint[], $14::text[])`);

const WRITE_MATCH = prepared(`
  with match as (
    insert into matches (
      id, table_id, game, rules_version, card_set, seed, commitment, nonces, clock, ranked, visibility, started_at, tournament_id
    ) values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $15)
  )
  insert into match_seats (match_id, seat, user_id, bot, game, listed, started_at, dealt_rating, dealt_provisional)
  select $1, number - 1, seat.user_id, bot, $3, $11 = 'public', $12,
    case when $10 then coalesce(rating, ${shownRating(NO_STANDING)}) end, case when $10 then coalesce(provisional, true) end
  from unnest($13::text[], $14::text[]) with ordinality as seat (user_id, bot, number)
    left join ratings on (ratings.user_id, game) = (seat.user_id, $3)`);

interface Row extends Omit<StoredTable, 'seats'> {
  readonly seatCount: number;
  readonly taken: Readonly<Record<number, Occupant>>;
}

export async function readTable(manager: EntityManager, id: string): Promise<StoredTable | null> {
  const [row] = await queryIn<Row>(manager, READ_ONE, [id]);
  return row ? tableOf(row) : null;
}

export async function readTables(manager: EntityManager, ids: readonly string[]): Promise<StoredTable[]> {
  return (await manager.query<Row[]>(`${READ} where id = any($1) order by table_number`, [ids])).map(tableOf);
}

function tableOf({ seatCount, taken, ...table }: Row): StoredTable {
  return { ...table, seats: range(seatCount).map((seat) => taken[seat] ?? null) };
}

/** Two statements, for any number of tables. */
export async function writeTables(manager: EntityManager, tables: readonly StoredTable[]): Promise<void> {
  if (tables.length === 0) return;
  const touchedAt = Date.now();
  const rows = tables.map(({ seats, ...table }) => ({ ...table, members: null, seatCount: seats.length, touchedAt }));
  await queryIn(manager, WRITE_EMPTY, [tables.map(({ id }) => id), JSON.stringify(rows)]);
  const taken = tables.flatMap(({ id, seats }) =>
    seats.flatMap((occupant, seat) => (occupant ? { ...occupant, id, seat } : [])),
  );
  const members = tables.flatMap((table) => table.members.map((member) => ({ ...member, id: table.id })));
  await queryIn(manager, WRITE_PEOPLE, [
    ...columnsOf(taken, ['id', 'seat', 'userId', 'bot', 'nonce', 'ready', 'seenAt', 'away']),
    ...columnsOf(members, ['id', 'userId', 'waitingSince', 'status', 'since', 'screenKey']),
  ]);
}

export async function writeMatch(manager: EntityManager, header: MatchHeader, startedAt: number): Promise<void> {
  const { id, tableId, game, rulesVersion, cardSet, clock, ranked, visibility, luck, seats } = header;
  await queryIn(manager, WRITE_MATCH, [
    ...[id, tableId, game, rulesVersion, cardSet, luck.seed, commitmentTo(luck.seed), JSON.stringify(luck.nonces)],
    ...[clock, ranked, visibility, startedAt],
    ...columnsOf(seats, ['userId', 'bot']),
    header.tournamentId,
  ]);
}

function columnsOf<Item>(items: readonly Item[], fields: readonly (keyof Item)[]): unknown[][] {
  return fields.map((field) => items.map((item) => item[field]));
}
