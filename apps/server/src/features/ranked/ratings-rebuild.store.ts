import { distinct, itemAt } from '@crumbtrail/engine';
import { Database } from '@crumbtrail/postgres';
import type { MatchResult } from '@crumbtrail/protocol';
import type { FinishedMatch, RatedSeat, Skill, Standing } from '@crumbtrail/ratings';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { lockRatings } from './game-lock';
import { RatingRow, UnfinishedRebuildRow } from './ranked.entities';
import { latestNumber, ratingRow } from './result.store';

const RANKED_AFTER = `
  select id, voided, rated, is_repeat as "isRepeat", finish, skills_before as "skillsBefore"
  from matches where game = $1 and result_number > $2 and result_number <= $2::integer + $3::integer order by result_number`;

/** Results are numbered from 1, so a result's index is the count of those before it. */
const HISTORY = `
  select count, least(
    count,
    (select result_number - 1 from matches where id = $2),
    (select from_index from refolds where game = $1),
    (select min(result_number - 1) from matches where game = $1 and result_number is not null and voided <> (rated = 'void'))
  ) as settled, (select md5(string_agg(id, ',' order by id)) from matches where game = $1 and voided) as voids
  from (select coalesce(max(result_number), 0) as count from matches where game = $1) results`;

const OUT_OF_DATE = `
  select game, array_remove(array_agg(id), null) as ids from (
    select game, id from matches where result_number is not null and voided <> (rated = 'void')
    union all select game, null from refolds
  ) due group by game`;

const VOIDS = 'select id from matches where game = $1 and voided and result_number <= $2 order by result_number';

const NOTE_UNFINISHED = `
  insert into refolds values ($1, $2) on conflict (game) do update set from_index = least(refolds.from_index, $2)`;

const ADD_RATINGS = `
  insert into ratings (user_id, game, mu, sigma, rating, provisional, matches, wins, last_played_at, statistics)
  select * from json_to_recordset($1) as rating (
    "userId" text, game text, mu double precision, sigma double precision, rating integer, provisional boolean,
    matches integer, wins integer, "lastPlayedAt" bigint, statistics json
  )`;

const REWRITE_MATCHES = `
  update matches set rated = entry.rated, skills_before = entry.skills::json
  from unnest($1::text[], $2::text[], $3::text[]) entry (id, rated, skills)
  where matches.id = entry.id and (matches.rated, skills_before::text) is distinct from (entry.rated, entry.skills)`;

const REWRITE_SEATS = `
  update match_seats set rating_before = entry.before, rating_after = entry.after
  from unnest($1::text[], $2::integer[], $3::integer[], $4::integer[]) entry (id, seat, before, after)
  where (match_id, match_seats.seat) = (entry.id, entry.seat)
    and (rating_before, rating_after) is distinct from (entry.before, entry.after)`;

/** A ranked match as it is stored. */
export interface RankedResult {
  readonly id: string;
  readonly voided: boolean;
  readonly rated: MatchResult['rated'];
  /** Decided once, when the result was recorded. */
  readonly isRepeat: boolean;
  /** Null for a match that was rated before summaries were stored. */
  readonly finish: FinishedMatch | null;
  /** Null until the first rebuild, for a match that was rated before these were stored. */
  readonly skillsBefore: readonly Skill[] | null;
}

/** A game's ranked results, as a void's preview needs them. */
export interface History {
  readonly count: number;
  /** How many come before both the match and anything that a rebuild has yet to change. */
  readonly settled: number;
  /** It changes with every void and reversal. */
  readonly voids: string | null;
}

/** A ranked match as a rebuild has rated it. */
export interface ResultEntry {
  readonly matchId: string;
  readonly users: readonly (string | null)[];
  readonly rated: MatchResult['rated'];
  readonly skillsBefore: readonly Skill[];
  /** Null if it was not rated. */
  readonly changes: readonly RatedSeat['change'][] | null;
}

interface Rebuild {
  readonly entries: readonly ResultEntry[];
  readonly standings: ReadonlyMap<string, Standing>;
}

/** Reads and rewrites a game's ranked results, for a rebuild of its ratings. */
@Injectable()
export class RatingsRebuildStore {
  constructor(private readonly database: Database) {}

  /** By game, the matches whose void or its reversal the ratings do not yet reflect. An interrupted rebuild lists none. */
  async outOfDate(): Promise<{ game: string; ids: string[] }[]> {
    return this.database.source.query(OUT_OF_DATE);
  }

  /** The next results after the one with this number, in the order in which they were rated. */
  rankedAfter(game: string, number: number, count: number): Promise<RankedResult[]> {
    return this.database.source.query(RANKED_AFTER, [game, number, count]);
  }

  async history(game: string, matchId: string): Promise<History> {
    return itemAt(await this.database.source.query<History[]>(HISTORY, [game, matchId]), 0);
  }

  async skillOf(userId: string, game: string): Promise<Skill | null> {
    return this.database.source.manager.findOneBy(RatingRow, { userId, game });
  }

  /** The index from which an interrupted rebuild had begun to write, or Infinity if there is none. */
  async unfinishedFrom(game: string): Promise<number> {
    return unfinishedFrom(this.database.source.manager, game);
  }

  /**
   * Writes a rebuild's entries from `start` up to `end`, and no rating yet. It is for a long rebuild, which in
   * one transaction would hold up the embedded database.
   */
  rewriteHistory(game: string, { entries }: Rebuild, start: number, end: number): Promise<'done' | 'outdated'> {
    return this.database.source.transaction(async (manager) => {
      await lockRatings(manager, game);
      if (!(await hasSameVoids(manager, game, entries))) return 'outdated';
      await manager.query(NOTE_UNFINISHED, [game, start]);
      await writeEntries(manager, entries.slice(start, end));
      return 'done';
    });
  }

  /**
   * Replaces a game's ratings with a rebuild's. That differs from what was stored from the entry at `from` on, and is written up
   * to `written`. Nothing changes if it is `behind` the latest results, or `outdated` by a void.
   */
  replace(
    game: string,
    { entries, standings }: Rebuild,
    from: number,
    written: number,
  ): Promise<'done' | 'behind' | 'outdated'> {
    const users = distinct(entries.slice(from).flatMap((entry) => entry.users)).filter((userId) => userId !== null);
    const rows = users.flatMap((userId) => {
      const standing = standings.get(userId);
      return standing ? [ratingRow(userId, game, standing)] : [];
    });

    return this.database.source.transaction(async (manager) => {
      await lockRatings(manager, game);
      if ((await latestNumber(manager, game)) !== entries.length) return 'behind';
      if (!(await hasSameVoids(manager, game, entries)) || (await unfinishedFrom(manager, game)) < from)
        return 'outdated';
      await writeEntries(manager, entries.slice(written));
      await manager.query('delete from ratings where game = $1 and ($2 or user_id = any($3))', [
        game,
        from === 0,
        users,
      ]);
      await manager.query(ADD_RATINGS, [JSON.stringify(rows)]);
      await manager.delete(UnfinishedRebuildRow, { game });
      return 'done';
    });
  }
}

async function unfinishedFrom(manager: EntityManager, game: string): Promise<number> {
  return (await manager.findOneBy(UnfinishedRebuildRow, { game }))?.fromIndex ?? Infinity;
}

async function hasSameVoids(manager: EntityManager, game: string, entries: readonly ResultEntry[]): Promise<boolean> {
  const voids = await manager.query<{ id: string }[]>(VOIDS, [game, entries.length]);
  return (
    voids.map(({ id }) => id).join() ===
    entries.flatMap(({ matchId, rated }) => (rated === 'void' ? matchId : [])).join()
  );
}

async function writeEntries(manager: EntityManager, entries: readonly ResultEntry[]): Promise<void> {
  await manager.query(REWRITE_MATCHES, [
    entries.map(({ matchId }) => matchId),
    entries.map(({ rated }) => rated),
    entries.map(({ skillsBefore }) => JSON.stringify(skillsBefore)),
  ]);
  const seats = entries.flatMap(({ matchId, users, changes }) =>
    users.map((_, seat) => ({ matchId, seat, change: changes?.[seat] })),
  );
  await manager.query(REWRITE_SEATS, [
    seats.map(({ matchId }) => matchId),
    seats.map(({ seat }) => seat),
    seats.map(({ change }) => change?.before ?? null),
    seats.map(({ change }) => change?.after ?? null),
  ]);
}
