import { Database } from '@crumbtrail/postgres';
import type { ListedLeague, ListedTournament } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { couldBeId } from '../../platform/ids';
import { LeagueStore } from './league.store';
import type { TournamentRow } from './tournaments.entities';

export interface ScheduledTournament
  extends Omit<ListedTournament, 'entrants'>, Pick<TournamentRow, 'breakMs' | 'checkInMs' | 'endedAt'> {
  /** Its league's, or else UTC. */
  readonly timeZone: string;
}

export interface ScheduledLeague extends Omit<ListedLeague, 'next'> {
  readonly nights: readonly ScheduledTournament[];
}

const SCHEDULED = `
  select own.id, own.name, game, rated, status, starts_at as "startsAt", own.ended_at as "endedAt", rounds, round,
    break_ms as "breakMs", check_in_ms as "checkInMs", coalesce(time_zone, 'UTC') as "timeZone",
    case when league_id is not null then json_build_object('id', league_id, 'night', night, 'nights', nights) end as league
  from tournaments own left join leagues on leagues.id = league_id`;

const NEAREST_FIRST = `status = 'cancelled', abs(starts_at - $1), id`;

const AROUND = `
  ${SCHEDULED} where own.id in (
    select id from (
      select id, status, starts_at, row_number() over (partition by organiser_id order by ${NEAREST_FIRST}) as number
      from tournaments where starts_at between $2 and $3
    ) numbered where number <= $4 order by ${NEAREST_FIRST} limit $5
  ) order by starts_at, own.id`;

/** What is played when, with no players or standings, so that it is cheap to read. */
@Injectable()
export class Schedule {
  constructor(
    private readonly database: Database,
    private readonly leagues: LeagueStore,
  ) {}

  async tournament(id: string): Promise<ScheduledTournament | null> {
    return couldBeId(id) ? ((await this.rows(`${SCHEDULED} where own.id = $1`, id))[0] ?? null) : null;
  }

  async league(id: string): Promise<ScheduledLeague | null> {
    const league = couldBeId(id) ? await this.leagues.listed(id) : null;
    return league && { ...league, nights: await this.rows(`${SCHEDULED} where league_id = $1 order by night`, id) };
  }

  /** Where there are too many, the cancelled are left out first, and then the furthest from now. */
  aroundNow(bounds: {
    backMs: number;
    aheadMs: number;
    byOrganiser: number;
    inAll: number;
  }): Promise<ScheduledTournament[]> {
    const now = Date.now();
    return this.rows(AROUND, now, now - bounds.backMs, now + bounds.aheadMs, bounds.byOrganiser, bounds.inAll);
  }

  private rows(query: string, ...values: unknown[]): Promise<ScheduledTournament[]> {
    return this.database.source.query(query, values);
  }
}
