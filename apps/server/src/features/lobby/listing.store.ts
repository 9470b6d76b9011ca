import type { MatchSeat } from '@crumbtrail/match';
import { Database, movedSince, pageOf } from '@crumbtrail/postgres';
import type { ArchivedMatch, ArchiveFilter, Cursor, ListedMatch, Page } from '@crumbtrail/protocol';
import { NO_STANDING, shownRating } from '@crumbtrail/ratings';
import { Injectable } from '@nestjs/common';

const PAGE_SIZE = 20;
/** How many matches are considered for featuring. */
const CANDIDATES = 200;

const OPEN_TABLES = `
  select id, game, rated, touched_at as "touchedAt", (
    select json_agg(case when taken.seat is not null then json_build_object('userId', user_id, 'bot', bot) end order by number)
    from generate_series(0, seat_count - 1) number left join table_seats taken on (table_id, taken.seat) = (id, number)
  ) as seats
  from tables
  where match_id is null and visibility = 'public' and not ranked and (touched_at, id) < ($1::bigint, $2)
    and (not rated or exists (select from table_seats where table_id = id and not away))
    and host_id is not null and seat_count > (select count(*) from table_seats where table_id = id)
  order by touched_at desc, id desc limit $3`;

const MATCH = `
  id, table_id as "tableId", matches.game, ranked, matches.started_at as "startedAt", (
    select json_agg(json_build_object('userId', user_id, 'bot', bot) order by seat) from match_seats where match_id = id
  ) as seats`;

const LIVE_MATCHES = `
  select ${MATCH} from matches
  where ended_at is null and visibility = 'public' and (started_at, id) < ($1::bigint, $2)
  order by started_at desc, id desc limit $3`;

/** A paused match has no clock running, and its last commit is not a move. */
const MOVING_MATCHES = `
  select ${MATCH}, (
    select avg(coalesce(rating, ${shownRating(NO_STANDING)}))::integer
    from match_seats left join ratings using (user_id, game) where match_id = id
  ) as rating, (clock->>'windowMs')::integer as "windowMs"
  from matches
  where id = any(${movedSince('$1')}) and visibility = 'public' and card_set = any($2)
    and (
      select wake_at is not null or cause::text <> '{"kind":"match"}'
      from commits where match_id = id order by number desc limit 1
    )
  order by ranked desc, started_at desc limit ${CANDIDATES}`;

const LATELY_WON = `
  select id from (
    select id, started_at from matches where rated is not null and visibility = 'public' and not voided and card_set = any($1)
    order by started_at desc, id desc limit ${CANDIDATES}
  ) recent
  where (select bool_or(won) and bool_and(coalesce(departure, 'out') = 'out') from match_seats where match_id = id)
  order by started_at desc limit 10`;

/** A player's matches are read through their seats, whose index is in the same order. */
function archiveQuery(byPlayer: boolean): string {
  const [source, key] = byPlayer
    ? [
        'match_seats own join matches on id = match_id and user_id = $8 and place is not null and listed',
        'own.started_at, own.match_id',
      ]
    : ['matches', 'started_at, id'];
  return `
    select ${MATCH}, ended_at as "endedAt", voided,
      array(select seat from match_seats where match_id = id and won order by seat) as winners
    from ${source}
    where rated is not null and visibility = 'public' and (${key}) < ($1::bigint, $2)
      and (${key}) < ($3::bigint, '') and (${key}) > ($4::bigint, '')
      and ($5::text is null or matches.game = $5) and ($6::boolean is null or ranked = $6)
    order by ${key.replace(',', ' desc,')} desc limit $7`;
}

interface OpenTable {
  readonly id: string;
  readonly game: string;
  readonly rated: boolean;
  readonly touchedAt: number;
  readonly seats: readonly (MatchSeat | null)[];
}

interface LiveMatch extends Omit<ListedMatch, 'players' | 'watching'> {
  readonly seats: readonly MatchSeat[];
}

type PastMatch = LiveMatch & Pick<ArchivedMatch, 'endedAt' | 'winners' | 'voided'>;

/** The lobby's lists and the archive, newest first. Only what is public is in them. */
@Injectable()
export class ListingStore {
  constructor(private readonly database: Database) {}

  openTables(after: Cursor): Promise<Page<OpenTable>> {
    const query = (limit: number): Promise<OpenTable[]> => this.database.source.query(OPEN_TABLES, [...after, limit]);
    return pageOf(PAGE_SIZE, query, ({ touchedAt, id }) => [touchedAt, id]);
  }

  liveMatches(after: Cursor): Promise<Page<LiveMatch>> {
    const query = (limit: number): Promise<LiveMatch[]> => this.database.source.query(LIVE_MATCHES, [...after, limit]);
    return pageOf(PAGE_SIZE, query, ({ startedAt, id }) => [startedAt, id]);
  }

  /** Live matches with one of these sets in which something has happened since `time`, each with its players' mean rating. */
  movingSince(
    time: number,
    cardSets: readonly string[],
  ): Promise<(LiveMatch & { rating: number; windowMs: number | null })[]> {
    return this.database.source.query(MOVING_MATCHES, [time, cardSets]);
  }

  async hasAnyMatch(): Promise<boolean> {
    return (await this.database.source.query<unknown[]>('select from matches limit 1')).length > 0;
  }

  /** Recent matches with one of these card sets that somebody won and nobody left. */
  async latelyWon(cardSets: readonly string[]): Promise<string[]> {
    return (await this.database.source.query<{ id: string }[]>(LATELY_WON, [cardSets])).map(({ id }) => id);
  }

  archive(filter: Omit<ArchiveFilter, 'player'> & { userId?: string }, after: Cursor): Promise<Page<PastMatch>> {
    const { userId, game = null, ranked = null, from = 0, to = Number.MAX_SAFE_INTEGER } = filter;
    const query = (limit: number): Promise<PastMatch[]> =>
      this.database.source.query(archiveQuery(userId !== undefined), [
        ...after,
        to,
        from,
        game,
        ranked,
        limit,
        ...(userId ? [userId] : []),
      ]);
    return pageOf(PAGE_SIZE, query, ({ startedAt, id }) => [startedAt, id]);
  }
}
