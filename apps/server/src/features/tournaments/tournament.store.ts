import { type Alongside, Database, pageOf } from '@crumbtrail/postgres';
import { type Cursor, type ListedTournament, LONGEST_HOLD_MS, type Page } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { couldBeId } from '../../platform/ids';
import { lockUser } from '../accounts/user-locks';
import { noSuchTournament } from './refusals';
import { LeagueRow, TournamentRow } from './tournaments.entities';

const PAGE_SIZE = 20;
const DUE_AT_ONCE = 100;

/** A league's nights share one. It is not the row's own lock, which an erasure takes after the user's. */
const LOCK = `
  select pg_advisory_xact_lock(hashtext('tournament'), hashtext(coalesce(league_id, id))) from tournaments where id = $1`;

const ORGANISED = `
  select count(distinct coalesce(league_id, id)) from tournaments where organiser_id = $1 and ended_at is null`;

/** A stage is due when its time is up, or when it waits for nobody. */
const DUE = `
  select id from tournaments own
  where ended_at is null and (due_at <= $1 or status = 'running') and id <> all($2) and case stage
    when 'waiting' then due_at + case when is_held then ${LONGEST_HOLD_MS} else 0 end <= $1
    when 'check-in' then due_at <= $1 or not exists (
      select from tables join table_seats on table_id = id
      where (tournament_id, round) = (own.id, own.round) and match_id is null and not ready
    )
    else not exists (select from matches where tournament_id = own.id and scored_as_void is null)
  end
  order by due_at limit ${DUE_AT_ONCE}`;

const LISTED = `
  select id, name, game, rated, status, starts_at as "startsAt", rounds, round,
    (select count(*) from tournament_entries where tournament_id = own.id and status = 'in') as entrants,
    (select json_build_object('id', id, 'night', own.night, 'nights', nights) from leagues where id = own.league_id) as league
  from tournaments own`;

const IS_NEXT = `
  ended_at is null
  and not exists (select from tournaments where league_id = own.league_id and night < own.night and ended_at is null)`;

const LISTS = {
  upcoming: `${LISTED} where ${IS_NEXT} and (-starts_at, id) < ($1::bigint, $2) order by starts_at, id desc limit $3`,
  past: `${LISTED} where status = 'finished' and (starts_at, id) < ($1::bigint, $2) order by starts_at desc, id desc limit $3`,
};

@Injectable()
export class TournamentStore {
  constructor(private readonly database: Database) {}

  async mustFind(id: string, manager = this.database.source.manager): Promise<TournamentRow> {
    const tournament = couldBeId(id) ? await manager.findOneBy(TournamentRow, { id }) : null;
    if (!tournament) throw noSuchTournament();
    return tournament;
  }

  /** False, with nothing stored, if the organiser has `most` that have not ended, or is erased. */
  create(organiserId: string, most: number, tournaments: TournamentRow[], league?: LeagueRow): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      if (!(await lockUser(manager, organiserId))) return false;
      const [open] = await manager.query<{ count: number }[]>(ORGANISED, [organiserId]);
      if (open && open.count >= most) return false;
      if (league) await manager.insert(LeagueRow, league);
      await manager.insert(TournamentRow, tournaments);
      return true;
    });
  }

  /** Runs `work` in a transaction, with the tournament locked. Every change to a tournament's play goes through here. */
  async locked<Result>(
    id: string,
    work: (tournament: TournamentRow, manager: EntityManager) => Promise<Result>,
  ): Promise<Result> {
    if (!couldBeId(id)) throw noSuchTournament();
    return this.database.source.transaction(async (manager) => {
      await manager.query(LOCK, [id]);
      return work(await this.mustFind(id, manager), manager);
    });
  }

  async update(manager: EntityManager, id: string, fields: Partial<TournamentRow>): Promise<void> {
    await manager.update(TournamentRow, { id }, fields);
  }

  /** A night's name is its league's. Returns the tournaments that had it. */
  removeName({ id, leagueId }: TournamentRow, alongside: Alongside): Promise<string[]> {
    return this.database.source.transaction(async (manager) => {
      const query = `update tournaments set name = '' where (id = $1 or league_id = $2) and name <> '' returning id`;
      const [rows] = await manager.query<[{ id: string }[], number]>(query, [id, leagueId]);
      if (leagueId) await manager.update(LeagueRow, { id: leagueId }, { name: '' });
      if (rows.length > 0) await alongside(manager);
      return rows.map((row) => row.id);
    });
  }

  async due(except: readonly string[]): Promise<string[]> {
    return (await this.database.source.query<{ id: string }[]>(DUE, [Date.now(), except])).map(({ id }) => id);
  }

  /** Those that show this user as organiser or entrant. */
  async showing(userId: string): Promise<string[]> {
    const query = `
      select id from tournaments where organiser_id = $1 union select tournament_id from tournament_entries where user_id = $1`;
    return (await this.database.source.query<{ id: string }[]>(query, [userId])).map(({ id }) => id);
  }

  page(when: keyof typeof LISTS, after: Cursor): Promise<Page<ListedTournament>> {
    return pageOf(
      PAGE_SIZE,
      (limit) => this.database.source.query<ListedTournament[]>(LISTS[when], [...after, limit]),
      ({ id, startsAt }) => [when === 'past' ? startsAt : -startsAt, id],
    );
  }

  nightsOf(leagueId: string): Promise<ListedTournament[]> {
    return this.database.source.query(`${LISTED} where league_id = $1 order by night`, [leagueId]);
  }

  /** The first night that has not ended, of each of these leagues. */
  nextNightsOf(leagueIds: readonly string[]): Promise<ListedTournament[]> {
    return this.database.source.query(`${LISTED} where league_id = any($1) and ${IS_NEXT}`, [leagueIds]);
  }
}
