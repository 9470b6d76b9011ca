import type { Database } from './database';

/** Every place that holds something about a person. Their hands are in the matches' events, which they can fetch. */
const HOLDINGS = {
  account: 'select name, name_key is not null as "isAccount", created_at as "createdAt", role from users where id = $1',
  sessions: 'select id, created_at as "createdAt" from sessions where user_id = $1 order by created_at',
  matches: `
    select match_id as "matchId", game, seat, started_at as "startedAt", place, won, departure,
      rating_before as "ratingBefore", rating_after as "ratingAfter"
    from match_seats where user_id = $1 order by started_at`,
  ratings: 'select game, rating, mu, sigma, matches, wins, statistics from ratings where user_id = $1 order by game',
  tables:
    'select table_id as "tableId" from table_seats where user_id = $1 union select table_id from table_members where user_id = $1',
  cardSets:
    'select hash, game, title, cards, added_at as "addedAt" from own_card_sets where user_id = $1 order by added_at',
  queue: 'select game, joined_at as "joinedAt" from queue_entries where user_id = $1',
  messages: 'select table_id as "tableId", at, text, reaction from messages where user_id = $1 order by id',
  remarks: `
    select match_id as "matchId", at, line, text from remarks join match_seats using (match_id, seat)
    where user_id = $1 order by at`,
  reports: 'select table_id as "tableId", at, note from reports where reporter_id = $1 order by id',
  disputes: 'select match_id as "matchId", seq, at, text from disputes where user_id = $1 order by at',
  measures: `
    select kind, at, until, note, former_name as "formerName", reversed_at as "reversedAt"
    from measures where user_id = $1 order by at`,
  connections: `
    select match_id as "matchId", kind, at, ms from observations join match_seats using (match_id, seat)
    where user_id = $1 order by at`,
};

const ERASURES = [
  // Tables are locked before people everywhere, or this could deadlock with a change of seats.
  'select from tables where id in (select table_id from table_members where user_id = $1) order by id for update',
  `update users set name = '', name_key = null, password_hash = null, recovery_hash = null, role = 'player', created_at = 0 where id = $1`,
  'delete from sessions where user_id = $1',
  'delete from queue_entries where user_id = $1',
  'delete from table_members where user_id = $1',
  'delete from own_card_sets where user_id = $1',
  'delete from messages where user_id = $1',
  'delete from remarks using match_seats where (remarks.match_id, remarks.seat) = (match_seats.match_id, match_seats.seat) and user_id = $1',
  'delete from reports where user_id = $1 or reporter_id = $1',
  `update disputes set text = '' where user_id = $1`,
  `update measures set note = '', former_name = null, former_key = null where user_id = $1`,
];

export class PersonalDataStore {
  constructor(private readonly database: Database) {}

  async collect(userId: string): Promise<Record<string, unknown>> {
    const data: Record<string, unknown> = {};
    for (const [name, query] of Object.entries(HOLDINGS))
      data[name] = await this.database.source.query(query, [userId]);
    return data;
  }

  /** Their seats stay, under an id that leads nowhere, since replays and others' ratings rest on those. */
  async erase(userId: string): Promise<void> {
    await this.database.source.transaction(async (manager) => {
      for (const erasure of ERASURES) await manager.query(erasure, [userId]);
    });
  }
}
