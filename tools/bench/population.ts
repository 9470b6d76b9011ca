import { createHash } from 'node:crypto';
import { historyOf, idOf } from './history';

const DAY_MS = 24 * 3_600_000;
const TABLES_IN_TOURNAMENT = 50;
const NIGHTS = 4;
/** Of the frequent player's matches, which are one in twenty. A moderator's page replays the latest ten. */
const WHOLE_LOGS = 15;

const hashedId = (text: string): string => createHash('md5').update(text).digest('hex').slice(0, 16);

/** What is read. Each is as large on a small site as on a large one. */
export const MEASURED = { tournament: hashedId('tournament0'), league: hashedId('league0'), moderator: 1 };

/**
 * Statements that fill a database with accounts, and with all that grows with them. Each account has a match's worth of
 * history, two sessions, three blocks, three visitor hashes and four tournament entries. A few in a hundred hide, or have
 * been reported, disputed or sanctioned.
 */
export function populationOf(accounts: number): string[] {
  const now = Date.now();
  return [
    ...historyOf(accounts, accounts, 1),
    `insert into commits
     select ${idOf('match', 'n')}, number, first_seq, at, node, cause, events, prompt, wake_at
     from ${every(20, accounts, Math.max(0, Math.ceil(accounts / 20) - WHOLE_LOGS) * 20)}, commits where number > 0`,
    `update users set role = 'moderator' where id = ${user(String(MEASURED.moderator))}`,
    ...peopleOf(accounts, now),
    ...tournamentsOf(accounts, now),
    ...complaintsOf(accounts, now),
  ];
}

function peopleOf(accounts: number, now: number): string[] {
  const everyone = every(1, accounts);
  return [
    // Or the node would work them all out as it starts.
    `insert into name_skeletons select md5('name' || n), ${user('n')} from ${everyone}`,
    `insert into sessions (token_hash, id, user_id, created_at, used_at)
     select md5(device || n), left(md5(n || device), 16), ${user('n')}, ${now - 365 * DAY_MS}, ${now} - n % 365 * ${DAY_MS}::bigint
     from ${everyone}, unnest(array['phone', 'laptop']) device`,
    `insert into blocks select ${user('n')}, ${user(`(n + step) % ${accounts}`)}, ${now}
     from ${everyone}, unnest(array[11, 23, 37]) step`,
    `insert into hidden_accounts select ${user('n')} from ${every(20, accounts, 19)}`,
    // Two share a browser, four a home, and a tenth of everyone one mobile network.
    `insert into visitor_hashes select ${user('n')}, md5(place), kind, ${now} - n % 80 * ${DAY_MS}::bigint
     from ${everyone}, lateral (
       values ('browser', 'browser' || (n / 4 * 2 + n % 2)), ('address', 'home' || n / 4), ('address', 'network' || n % 10)
     ) used (kind, place)`,
  ];
}

/** Every stored match becomes a table in a finished league's night. */
function tournamentsOf(matches: number, now: number): string[] {
  const tournaments = Math.ceil(matches / TABLES_IN_TOURNAMENT);
  const tournament = idOf('tournament', `n / ${TABLES_IN_TOURNAMENT}`);
  return [
    `insert into leagues
     select ${idOf('league', 'n')}, 'League', ${user('n')}, '2026-01-02T19:00', 'UTC', ${NIGHTS}, ${NIGHTS}, ${now} - n, ${now}, false
     from ${every(1, Math.ceil(tournaments / NIGHTS))}`,
    `insert into tournaments (
       id, name, organiser_id, league_id, night, game, rounds, rated, clock, break_ms, check_in_ms, starts_at, status, round,
       due_at, is_held, ended_at
     )
     select ${idOf('tournament', 'n')}, 'Night', ${user(`n / ${NIGHTS}`)}, ${idOf('league', `n / ${NIGHTS}`)}, n % ${NIGHTS} + 1,
       game, 1, false, clock, 0, 60000, ${now - 60 * DAY_MS} - n, 'finished', 1, 0, false, ${now - 59 * DAY_MS}
     from ${every(1, tournaments)}, (select game, clock from matches limit 1) original`,
    `update tables set tournament_id = ${tournament}, round = 1, table_number = n % ${TABLES_IN_TOURNAMENT} + 1
     from ${every(1, matches)} where id = ${idOf('table', 'n')}`,
    `update matches set tournament_id = ${tournament}, scored_as_void = false
     from ${every(1, matches)} where id = ${idOf('match', 'n')}`,
    `insert into tournament_scores select match_id, user_id, tournament_id, 100 / place, won, 0
     from matches join match_seats on match_id = id where tournament_id is not null`,
    `insert into tournament_entries select distinct tournament_id, user_id, 'in', ${now}, 1, 0, 0 from tournament_scores`,
  ];
}

function complaintsOf(accounts: number, now: number): string[] {
  const moderator = user(String(MEASURED.moderator));
  const some = every(20, accounts);
  return [
    // One in five is a ban that still runs. The signed-in accounts have none.
    `insert into measures (id, kind, by_id, at, note, user_id, until)
     select ${idOf('measure', 'n')}, case when n % 100 = 0 and n >= 1000 then 'ban' else 'mute' end, ${moderator}, ${now} - n, '',
       ${user('n')}, case when n % 100 = 0 and n >= 1000 then ${now + DAY_MS} else ${now - DAY_MS} end
     from ${some}`,
    `insert into moderation_log (at, by_id, action, subject)
     select at, by_id, kind, json_build_object('measure', id, 'user', user_id) from measures`,
    `insert into reports (reporter_id, user_id, table_id, message_id, evidence, at, closed_at)
     select ${user(`(n + 2) % ${accounts}`)}, ${user('n')}, '', 0, '{"name": "Player", "said": []}', ${now}, ${now} from ${some}`,
    `insert into staff_notes (user_id, by_id, at, text) select ${user('n')}, ${moderator}, ${now}, 'Warned' from ${some}`,
    `insert into disputes (id, match_id, chain, seq, seat, user_id, text, at, urgency, reason)
     select ${idOf('dispute', 'n')}, match_id, 1, 1, seat, user_id, '', ${now}, ${now}, 'stalling'
     from ${some} join match_seats on (match_id, seat) = (${idOf('match', 'n')}, 1)`,
  ];
}

function user(number: string): string {
  return idOf('user', `(${number})`);
}

function every(step: number, below: number, from = 0): string {
  return `generate_series(${from}, ${below - 1}, ${step}) n`;
}
