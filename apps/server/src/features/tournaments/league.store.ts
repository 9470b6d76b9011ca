import { hidden } from '@crumbtrail/engine';
import { Database, pageOf } from '@crumbtrail/postgres';
import type { Cursor, ListedLeague, Page, Trophy } from '@crumbtrail/protocol';
import { onPodium, type Ranked, ranked, seasonTotals, type SeasonTotals, type Totals } from '@crumbtrail/tournaments';
import { Injectable } from '@nestjs/common';
import { type EntityManager, In, IsNull } from 'typeorm';
import { LeagueRow, TournamentRow } from './tournaments.entities';

const PAGE_SIZE = 20;

type Listed = Omit<ListedLeague, 'next'> & { readonly createdAt: number };

const NIGHT_TOTALS = `
  select user_id as "userId", night, sum(points) as points, count(*) as matches, count(*) filter (where won) as wins,
    sum(score) as score
  from tournaments join tournament_scores on tournament_id = id
  where league_id = $1 and status <> 'cancelled' group by user_id, night order by user_id`;

const LISTED = `
  select own.id, own.name, game, rated, nights as "nightCount", created_at as "createdAt", case
    when is_cancelled then 'cancelled' when own.ended_at is not null then 'finished'
    when exists (select from tournaments where league_id = own.id and round > 0) then 'running' else 'open'
  end as status
  from leagues own join tournaments on (league_id, night) = (own.id, 1)`;

const PAGE = '(created_at, own.id) < ($1::bigint, $2) order by created_at desc, own.id desc limit $3';

const LISTS = {
  upcoming: `${LISTED} where own.ended_at is null and ${PAGE}`,
  past: `${LISTED} where own.ended_at is not null and not is_cancelled and ${PAGE}`,
};

/** The lock waits for an erasure that has begun, and one that begins later deletes the trophy. */
const AWARD = `
  insert into trophies select id, $1 from users where id = any($2) and name <> '' order by id collate "C" for share`;

const TROPHIES = `
  select json_build_object('id', own.id, 'name', own.name, 'game', game) as league, own.ended_at as "wonAt"
  from trophies join leagues own on own.id = trophies.league_id join tournaments on (tournaments.league_id, night) = (own.id, 1)
  where user_id = $1 and (own.ended_at, own.id) < ($2::bigint, $3) order by own.ended_at desc, own.id desc limit $4`;

@Injectable()
export class LeagueStore {
  constructor(private readonly database: Database) {}

  find(id: string, manager = this.database.source.manager): Promise<LeagueRow | null> {
    return manager.findOneBy(LeagueRow, { id });
  }

  /** Any one league of these organisers that has nights to come. */
  unfinishedBy(organiserIds: readonly string[]): Promise<LeagueRow | null> {
    return this.database.source.manager.findOneBy(LeagueRow, { organiserId: In(organiserIds), endedAt: IsNull() });
  }

  firstNightOf(leagueId: string): Promise<TournamentRow | null> {
    return this.database.source.manager.findOneBy(TournamentRow, { leagueId, night: 1 });
  }

  /** In order. */
  unfinishedNightsOf(manager: EntityManager, leagueId: string): Promise<TournamentRow[]> {
    return manager.find(TournamentRow, { where: { leagueId, endedAt: IsNull() }, order: { night: 'ASC' } });
  }

  async listed(id: string): Promise<Listed | null> {
    return (await this.database.source.query<Listed[]>(`${LISTED} where own.id = $1`, [id]))[0] ?? null;
  }

  page(when: keyof typeof LISTS, after: Cursor): Promise<Page<Listed>> {
    return pageOf(
      PAGE_SIZE,
      (limit) => this.database.source.query<Listed[]>(LISTS[when], [...after, limit]),
      ({ id, createdAt }) => [createdAt, id],
    );
  }

  trophiesOf(userId: string, after: Cursor): Promise<Page<Trophy>> {
    return pageOf(
      PAGE_SIZE,
      (limit) => this.database.source.query<Trophy[]>(TROPHIES, [userId, ...after, limit]),
      ({ league, wonAt }) => [wonAt, league.id],
    );
  }

  async standingsOf(
    league: LeagueRow,
    manager = this.database.source.manager,
  ): Promise<Ranked<SeasonTotals & { userId: string }>[]> {
    const rows = await manager.query<(Totals & { userId: string; night: number })[]>(NIGHT_TOTALS, [league.id]);
    const byUser = new Map<string, (Totals | null)[]>();
    for (const row of rows)
      byUser.set(row.userId, (byUser.get(row.userId) ?? hidden(league.nights)).with(row.night - 1, row));
    return ranked([...byUser].map(([userId, nights]) => ({ userId, ...seasonTotals(nights, league.counted) })));
  }

  async markCancelled(manager: EntityManager, id: string): Promise<void> {
    await manager.update(LeagueRow, { id }, { isCancelled: true, endedAt: Date.now() });
  }

  /**
   * Ends the season if its last night has, and gives its trophies to those who now lead. Call it with a night locked, in the
   * transaction that ends that night or changes its scores.
   */
  async updateEnding(manager: EntityManager, { leagueId }: TournamentRow): Promise<void> {
    if (!leagueId || (await manager.existsBy(TournamentRow, { leagueId, endedAt: IsNull() }))) return;
    const league = await this.find(leagueId, manager);
    if (!league || league.isCancelled) return;
    if (!(await manager.existsBy(TournamentRow, { leagueId, status: 'finished' })))
      return this.markCancelled(manager, leagueId);
    await manager.update(LeagueRow, { id: leagueId, endedAt: IsNull() }, { endedAt: Date.now() });
    const winners = onPodium(await this.standingsOf(league, manager)).filter(({ rank }) => rank === 1);
    await manager.query('delete from trophies where league_id = $1', [leagueId]);
    await manager.query(AWARD, [leagueId, winners.map(({ userId }) => userId)]);
  }
}
