import { itemAt } from '@crumbtrail/engine';
import { Database } from '@crumbtrail/postgres';
import type { Dossier, HistoryEntry } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { personAt } from './person-sql';

const MOST = { matches: 100, searchedForCompanions: 500, companions: 10 };

// Each query starts from a fixed number of the person's latest seats, so that its cost does not grow with the site.
// `$2` is the moderator, and the matches that they played in are left out.

const latestSeats = (count: number): string => `(
  select * from (
    select * from match_seats where user_id = $1 and place is not null order by started_at desc, match_id desc limit ${count}
  ) latest where not exists (select from match_seats where (match_id, user_id) = (latest.match_id, $2) offset 0)
)`;

const MATCHES = `
  select match_id as "matchId", own.game, ranked, voided, json_array_length(nonces) as seats, own.started_at as "startedAt",
    seat, place, won, departure,
    case when rating_after is not null and not voided then json_build_object('before', rating_before, 'after', rating_after) end as change,
    visibility = 'public' or exists (select from disputes where match_id = own.match_id offset 0) as "isAuditable"
  from ${latestSeats(MOST.matches)} own join matches on id = match_id order by own.started_at desc, match_id desc`;

const COMPANIONS = `
  select ${personAt('user_id')} as user, matches from (
    select other.user_id, count(*) as matches from ${latestSeats(MOST.searchedForCompanions)} own, lateral (
      select user_id from match_seats where match_id = own.match_id and user_id <> $1 offset 0
    ) other
    where own.result_number is not null group by 1 order by 2 desc, max(own.started_at) desc, 1 limit ${MOST.companions}
  ) most`;

const USER = `select ${personAt('users.id')} as user, role, created_at as since from users where id = $1`;

/** `isAuditable` is false for a private or unlisted match that nobody has disputed. */
export interface PastMatch extends HistoryEntry {
  readonly isAuditable: boolean;
}

/** A person's finished matches, as one moderator may know them. */
@Injectable()
export class DossierStore {
  constructor(private readonly database: Database) {}

  async user(userId: string): Promise<Pick<Dossier, 'user' | 'role' | 'since'>> {
    return itemAt(await this.database.source.query<Pick<Dossier, 'user' | 'role' | 'since'>[]>(USER, [userId]), 0);
  }

  /** Newest first. */
  latestMatches(userId: string, moderatorId: string): Promise<PastMatch[]> {
    return this.database.source.query(MATCHES, [userId, moderatorId]);
  }

  companions(userId: string, moderatorId: string): Promise<Dossier['companions']> {
    return this.database.source.query(COMPANIONS, [userId, moderatorId]);
  }
}
