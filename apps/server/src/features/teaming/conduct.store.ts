import { Database } from '@crumbtrail/postgres';
import { type Conduct, CONDUCT_VERSION, FEWEST_SEATS } from '@crumbtrail/review';
import { Injectable } from '@nestjs/common';

const MOST = { searched: 500, shared: 50 };

/** It starts from a fixed number of each one's latest seats, so that its cost does not grow with the site. */
const SHARED = `
  with latest as (
    (select match_id, started_at from match_seats where user_id = $1 order by started_at desc, match_id desc limit ${MOST.searched})
    union
    (select match_id, started_at from match_seats where user_id = $2 order by started_at desc, match_id desc limit ${MOST.searched})
  )
  select match_id as "matchId", started_at as "startedAt", (
    select json_agg(json_build_object('seat', own.seat, 'conduct', conduct) order by user_id = $2)
    from match_seats own left join conducts on (conducts.match_id, conducts.seat, version) = (own.match_id, own.seat, ${CONDUCT_VERSION})
    where own.match_id = shared.match_id and user_id in ($1, $2)
  ) as sides
  from (
    select * from latest where (
      select count(*) >= ${FEWEST_SEATS} and count(*) filter (where user_id in ($1, $2) and result_number is not null) = 2
        and not bool_or(user_id = $3)
      from match_seats where match_id = latest.match_id
    ) order by started_at desc, match_id desc limit ${MOST.shared}
  ) shared order by started_at desc, match_id desc`;

const KEEP = `
  insert into conducts values ($1, $2, ${CONDUCT_VERSION}, $3)
  on conflict (match_id, seat) do update set version = excluded.version, conduct = excluded.conduct`;

/** `conduct` is null until that seat has been reviewed. */
export interface StoredSide {
  readonly seat: number;
  conduct: Conduct | null;
}

export interface PairsMatch {
  readonly matchId: string;
  readonly startedAt: number;
  readonly sides: readonly [StoredSide, StoredSide];
}

@Injectable()
export class ConductStore {
  constructor(private readonly database: Database) {}

  /** Finished ranked matches, newest first, without the moderator's own. Voided ones count, since they were played. */
  sharedBy(oneId: string, otherId: string, moderatorId: string): Promise<PairsMatch[]> {
    return this.database.source.query(SHARED, [oneId, otherId, moderatorId]);
  }

  async keep(matchId: string, seat: number, conduct: Conduct): Promise<void> {
    await this.database.source.query(KEEP, [matchId, seat, JSON.stringify(conduct)]);
  }
}
