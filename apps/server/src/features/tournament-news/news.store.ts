import { Database, tryLock } from '@crumbtrail/postgres';
import { type ListedTournament, LONGEST_HOLD_MS } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { NEWS_MS } from '../webhook/lifetimes';

/** Far more than the caps let through, so that a few organisers' many tournaments do not hide the others. */
const MOST_CANDIDATES_READ = 200;

/** A tournament, or the end of a league's season, which is filed under its first night. */
export interface Subject {
  readonly tournamentId: string;
  readonly isSeason: boolean;
  readonly organiserId: string;
}

/** A subject that the webhook has taken up, as it stands now. */
export interface Story
  extends Subject, Pick<ListedTournament, 'name' | 'game' | 'rated' | 'rounds' | 'round' | 'status' | 'league'> {
  readonly openedAt: number;
  readonly endedAt: number | null;
  /** The matches that its standings leave out. Once it has finished, nothing else can change them. */
  readonly voids: string;
}

/** A held tournament starts later than its `starts_at` says. */
const CANDIDATES = `
  select * from (
    select id as "tournamentId", false as "isSeason", organiser_id as "organiserId", starts_at as at from tournaments
    where ended_at is null and status = 'running' and round = 1 and starts_at > $1::bigint - ${LONGEST_HOLD_MS}
    union all
    select id, false, organiser_id, ended_at from tournaments where ended_at > $1 and status = 'finished'
    union all
    select first.id, true, first.organiser_id, own.ended_at
    from leagues own join tournaments first on (first.league_id, first.night) = (own.id, 1)
    where own.ended_at > $1 and not is_cancelled
      and own.id in (select league_id from tournaments where ended_at > $1::bigint - ${NEWS_MS})
  ) candidate
  where not exists (select from tournament_news where (tournament_id, is_season) = ("tournamentId", "isSeason"))
  order by at limit ${MOST_CANDIDATES_READ}`;

const JOINED = `
  tournament_news join tournaments own on own.id = tournament_id left join leagues on leagues.id = own.league_id`;

const ENDED_AT = 'case when is_season then leagues.ended_at else own.ended_at end';

const STORIES = `
  select own.id as "tournamentId", is_season as "isSeason", own.organiser_id as "organiserId", opened_at as "openedAt",
    own.name, game, rated, rounds, round, status, ${ENDED_AT} as "endedAt",
    case when league_id is not null then json_build_object('id', league_id, 'night', night, 'nights', nights) end as league, (
      select coalesce(string_agg(id, ' ' order by id), '') from matches where scored_as_void and matches.tournament_id = any(
        own.id || array(select id from tournaments where is_season and league_id = own.league_id)
      )
    ) as voids
  from ${JOINED} order by opened_at, is_season, own.id`;

const REMOVE = `
  delete from tournament_news where (tournament_id, is_season) in (
    select tournament_id, is_season from ${JOINED}
    where (opened_at < $1 and ${ENDED_AT} < $1) or (opened_at < $2 and ${ENDED_AT} is null)
  )`;

@Injectable()
export class NewsStore {
  constructor(private readonly database: Database) {}

  /** Oldest first. The caps and the removal keep this short. */
  all(): Promise<Story[]> {
    return this.database.source.query(STORIES);
  }

  /** What has only just started or finished, and is not taken up yet. */
  candidates(now: number): Promise<Subject[]> {
    return this.database.source.query(CANDIDATES, [now - NEWS_MS]);
  }

  /** Stores what `choose` returns. It does nothing while another node is at it. */
  open(now: number, choose: (stories: Story[]) => readonly Subject[]): Promise<void> {
    return this.database.source.transaction(async (manager) => {
      if (!(await tryLock(manager, 'tournament news'))) return;
      const insert = 'insert into tournament_news values ($1, $2, $3) on conflict do nothing';
      for (const { tournamentId, isSeason } of choose(await manager.query<Story[]>(STORIES)))
        await manager.query(insert, [tournamentId, isSeason, now]);
    });
  }

  /** Removes those that were over before the first time, and those that still run from before the second. */
  async remove(endedBefore: number, openedBefore: number): Promise<void> {
    await this.database.source.query(REMOVE, [endedBefore, openedBefore]);
  }
}
