import { Database, pageOf } from '@crumbtrail/postgres';
import type { BotLevel, Cursor, Page, TournamentMatch } from '@crumbtrail/protocol';
import type { MatchScore, Totals } from '@crumbtrail/tournaments';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { ScoreRow } from './tournaments.entities';

const MATCHES_AT_ONCE = 100;
const PAGE_SIZE = 50;
/** More than a round can have, so that a round and a table's number make one position in a list. */
const TABLES_IN_A_ROUND = 10_000;

export interface ScoredMatch extends Omit<TournamentMatch, 'seats'> {
  readonly seats: readonly { userId: string | null; bot: BotLevel | null; points: number | null }[];
}

const UNSCORED = `
  select id, tournament_id as "tournamentId" from matches
  where tournament_id is not null and ended_at is not null and scored_as_void is distinct from voided and id <> all($1)
  order by ended_at, id limit ${MATCHES_AT_ONCE}`;

const TOTALS = `
  select user_id as "userId", sum(points) as points, count(*) as matches, count(*) filter (where won) as wins, sum(score) as score
  from tournament_scores where tournament_id = $1 group by user_id order by user_id`;

const MATCHES = `
  select matches.id, round, table_number as table, scored_as_void as voided, array(
    select json_build_object('userId', user_id, 'bot', bot, 'points', points)
    from match_seats left join tournament_scores using (match_id, user_id) where match_id = matches.id order by seat
  ) as seats
  from tables join matches on matches.id = match_id
  where tables.tournament_id = $1 and scored_as_void is not null and round * ${TABLES_IN_A_ROUND} - table_number < $2::bigint
  order by round desc, table_number limit $3`;

/** What each match gave its players. It is a projection of the log. */
@Injectable()
export class ScoreStore {
  constructor(private readonly database: Database) {}

  /** Matches that have ended, been voided or been restored since they were last scored. */
  unscored(except: readonly string[]): Promise<{ id: string; tournamentId: string }[]> {
    return this.database.source.query(UNSCORED, [except]);
  }

  /** Replaces a match's scores, with none if it is void now. It needs the tournament locked. */
  async save(
    manager: EntityManager,
    { id: matchId, tournamentId }: { id: string; tournamentId: string },
    scores: readonly (MatchScore & { userId: string })[],
  ): Promise<void> {
    const query = 'update matches set scored_as_void = voided where id = $1 returning voided';
    const [[match]] = await manager.query<[{ voided: boolean }[], number]>(query, [matchId]);
    await manager.delete(ScoreRow, { matchId });
    const rows = scores.map((score) => ({ ...score, matchId, tournamentId }));
    if (!match?.voided && rows.length > 0) await manager.insert(ScoreRow, rows);
  }

  /** Every tournament match that has ended, in order of id, from after this one. */
  endedAfter(id: string): Promise<{ id: string; tournamentId: string }[]> {
    const query = `
      select id, tournament_id as "tournamentId" from matches
      where tournament_id is not null and ended_at is not null and id > $1 order by id limit ${MATCHES_AT_ONCE}`;
    return this.database.source.query(query, [id]);
  }

  async totalsIn(tournamentId: string, manager = this.database.source.manager): Promise<Map<string, Totals>> {
    const rows = await manager.query<(Totals & { userId: string })[]>(TOTALS, [tournamentId]);
    return new Map(rows.map(({ userId, ...totals }) => [userId, totals]));
  }

  matchesIn(tournamentId: string, [position]: Cursor): Promise<Page<ScoredMatch>> {
    return pageOf(
      PAGE_SIZE,
      (limit) => this.database.source.query<ScoredMatch[]>(MATCHES, [tournamentId, position, limit]),
      ({ id, round, table }) => [round * TABLES_IN_A_ROUND - table, id],
    );
  }
}
