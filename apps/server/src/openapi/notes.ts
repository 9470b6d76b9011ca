import type { ANSWERS } from './answers';

/** What a route does, and what it answers: the name of a schema, or words. */
export type Note = readonly [summary: string, answer?: keyof typeof ANSWERS | (string & {})];

const HISTORY = 'A page of 20 `{matchId, game, ranked, voided, seats, startedAt, seat, place, won, departure, change}`';
const MESSAGES = '`{messages}`: the last 100 `{id, userId, name, at, text, reaction}`, oldest first';
const QUEUE = '`{game, tableId, since, readyBy, isReady, waiting}`';
const MEASURE = '`{id, kind, at, until, note, by, user, matchId, reversedAt}`';
const AUDIT =
  'An audit: `attempts`, `steps`, `findings`, `hypotheticals`, `absences`, `roundTrips`, `lapses`, `talk`, `pasts` and `acquaintances`';

/** The words of the OpenAPI document, by its tags. All else in it is read from the controllers. */
export const NOTES: Readonly<Record<string, Readonly<Record<string, Note>>>> = {
  People: {
    'POST /guests': ['Become a guest', 'SignedIn'],
    'POST /accounts': ['Sign up. A calling guest becomes the account, and their old token ends', 'SignedIn'],
    'POST /sessions': ['Sign in', 'SignedIn'],
    'POST /recoveries': [
      'Set a password with the recovery code. It uses up the code and ends all other sessions',
      'SignedIn',
    ],
    'POST /first-admin': [
      'Make the account `admin`, with the code in the link that a site with none prints',
      'SignedIn',
    ],
    'GET /sessions': ['List your sessions', '`{sessions}`, each `{id, createdAt, isCurrent}`'],
    'DELETE /sessions/:id': ['End a session. The id may also be `current` or `others`'],
    'GET /me': ['Ask who you are', '`{user}`, null for a spectator'],
    'PATCH /me': ['Change a guest’s name', '`{user}`'],
    'DELETE /me': ['Erase yourself. An account must give its password'],
    'PUT /me/password': ['Change your password, and end your other sessions'],
    'POST /me/recovery-code': ['Replace your recovery code', '`{recoveryCode}`'],
    'GET /me/presence': [
      'Ask where you are expected',
      '`{user, queue, matches, role, measures, now}`, with up to 10 live matches as `{id, tableId, game, ranked}`',
    ],
    'GET /me/matches': ['List your matches, of every visibility', HISTORY],
    'GET /me/data': ['Download all that is stored about you', 'One JSON file'],
  },
  Tables: {
    'POST /tables': ['Open a table, with you as host in seat 0', 'Table'],
    'GET /tables/:id': ['Read a table', 'Table'],
    'PATCH /tables/:id': [
      'Change a table, as host. With another game or other cards, all must take their seats again',
      'Table',
    ],
    'POST /tables/:id/members': ['Join a private table with its key', 'Table'],
    'POST /tables/:id/seats': ['Take a seat and be ready. Safe to repeat', 'Table'],
    'DELETE /tables/:id/seats/:seat': ['Free your own seat, or as host any', 'Table'],
    'POST /tables/:id/bots': ['Seat bots, as host', 'Table'],
    'POST /tables/:id/start': ['Drop the free and unready seats and deal, as host', 'Table'],
    'POST /tables/:id/reopen': ['Gather for the next match, if you have joined the table', 'Table'],
    'POST /tables/:id/latecomers': ['Ask for a seat in the next match', 'Table'],
    'DELETE /tables/:id/latecomers': ['Stop asking for a seat', 'Table'],
    'GET /lobby': [
      'Read the lobby',
      '`{tables, matches, queues}`: the two first pages, and how many wait for each game',
    ],
    'GET /lobby/tables': [
      'List public tables with a free seat, last changed first',
      'A page of 20 `{id, game, players}`',
    ],
  },
  Matches: {
    'GET /matches/:id': ['Read what a match is', 'Match'],
    'GET /matches/:id/view': ['Read the position, the prompt and your legal commands', 'View'],
    'GET /matches/:id/events': ['Read the events with a `seq` above `after`, which is 0 by default', 'Events'],
    'POST /matches/:id/commands': ['Send a command for your seat. The answer comes once it is on disk', 'Ack'],
    'POST /matches/:id/leave': ['Leave your seat to a bot'],
    'POST /matches/:id/return': ['Take your seat back. Not in ranked play'],
    'POST /matches/:id/pause': ['Pause, as host. Not in ranked play'],
    'POST /matches/:id/resume': ['Resume, as any player'],
    'GET /matches/:id/result': [
      'Read the result, moments after the end',
      '`{rated, seats}`. `rated` is `yes`, `friendly`, `repeat` or `void`. A seat is `{seat, place, won, departure, change}`, and `change` is the rating’s `{before, after}` or null',
    ],
    'GET /matches/:id/record': [
      'Download the signed record of a match that is over',
      'The record, secrets and seed included',
    ],
    'GET /keys': ['List the public keys that sign records here', '`{keys}`, in hex, newest first'],
  },
  'Card sets': {
    'GET /card-templates/:game': ['Download a game’s house set, to edit', 'A CSV file'],
    'POST /card-sets': [
      'Upload a card set, with an account. Safe to repeat. A faulty one gets 422, with all its `faults`',
      '`{hash, game, title, addedAt, notes}`. Give `hash` to a table as its `cardSet`',
    ],
    'GET /card-sets/:hash': ['Read a card set', '`{game, cards}`'],
    'GET /card-sets/:hash/file': ['Download a card set, to edit', 'A CSV file'],
    'GET /me/card-sets': ['List your uploads, newest first', '`{sets}`, each `{hash, game, title, addedAt}`'],
    'DELETE /me/card-sets/:hash': ['Remove an upload. A set that a table has taken can still be read and played'],
  },
  Watching: {
    'GET /lobby/matches': [
      'List live public matches, newest first',
      'A page of 20 `{id, tableId, game, ranked, startedAt, players, watching}`',
    ],
    'GET /featured': [
      'Find a match to watch',
      '`{live, recent}`: the best live match or null, and the ids of up to 10 that were won with nobody walking out, newest first',
    ],
    'GET /matches': [
      'Search finished public matches, newest first. `player` is an account’s name. `from` and `to` bound the start, and `to` is not included',
      'A page of 20 `{id, tableId, game, ranked, startedAt, endedAt, players, winners}`. `winners` are seats',
    ],
  },
  Talk: {
    'GET /tables/:id/chat': ['Read a table’s chat, if you are seated', MESSAGES],
    'POST /tables/:id/chat': ['Write in it', '`{id}`'],
    'POST /tables/:id/reports': ['Report someone, with one message or with the last 100 things that they said here'],
    'GET /matches/:id/remarks': ['Read the public table talk', '`{remarks}`, each `{seat, afterSeq, at, line, text}`'],
    'POST /matches/:id/remarks': ['Make a remark, as a player, until the match ends', 'The remark'],
    'GET /matches/:id/audience-chat': [
      'Read the spectators’ chat: accounts with no seat, and after the end anyone who may watch',
      MESSAGES,
    ],
    'POST /matches/:id/audience-chat': [
      'Write in it, as an account with no seat, until ten minutes after the end',
      '`{id}`',
    ],
  },
  'Ranked play': {
    'POST /queue': ['Join a game’s queue, as an account. Safe to repeat', QUEUE],
    'GET /queue': ['Ask whether you are matched. Then take your seat at `tableId`', QUEUE],
    'DELETE /queue': ['Leave the queue, or decline a ready check'],
    'GET /players/:name': [
      'Read a profile',
      '`{name, since, ratings}`, with `{rating, matches, wins, provisional, statistics}` for every game',
    ],
    'GET /players/:name/matches': ['List a player’s public matches', HISTORY],
    'GET /players/:name/ratings/:game': [
      'List the changes of a rating, newest first',
      'A page of 200 `{matchId, at, before, after}`',
    ],
    'GET /leaderboards/:game': [
      'List the best, without the provisional, the banned and those idle for 60 days',
      'A page of 50 `{name, rating, matches, wins}`',
    ],
  },
  Disputing: {
    'GET /matches/:id/findings/:seq': [
      'Read the findings on your own seat, in the chain of that event',
      '`{chain, findings}`',
    ],
    'POST /matches/:id/disputes': ['Dispute a chain, as a player, during the match or after it', '`{id}`'],
    'GET /me/disputes': [
      'List your disputes',
      'A page of 20 `{id, matchId, game, seq, chain, seat, text, at, status, stage, verdict, voided}`',
    ],
    'GET /me/status': [
      'Read your standing',
      '`{role, measures}`: sanctions in force, and other measures and verdicts of the last 14 days',
    ],
    'POST /players/:name/reports': ['Report a name'],
  },
  Moderating: {
    'GET /disputes': [
      'List disputes, by default the open ones: our own faults first, then the oldest',
      '`{disputes, next}`, 100 at a time',
    ],
    'GET /disputes/:id': ['Open a dispute', `${AUDIT}, with \`{id, matchId, seq, status}\``],
    'GET /disputes/:id/record': ['Download its match’s record, even if that is private', 'The record'],
    'POST /disputes/:id/claim': ['Hold its chain’s disputes for 15 minutes'],
    'DELETE /disputes/:id/claim': ['Let them go'],
    'POST /disputes/:id/verdict': ['Settle all that are open in its chain', 'The dispute'],
    'GET /matches/:id/chains/:seq': ['Audit the chain of that event', AUDIT],
    'GET /matches/:id/void-preview': [
      'See what voiding would change',
      '`{players, laterMatches, otherAccounts}`, each player `{seat, before, after}`',
    ],
    'POST /measures': ['Take a measure against a person, their words or a match', MEASURE],
    'GET /reports': ['List open reports, without those on you or from a table that you have joined', 'A page of 20'],
    'POST /reports/:id/closure': ['Close a report'],
    'POST /demo/visitors': [
      'Become a moderator, and first an account if you have none. Only under `--demo`',
      '`{user, token?}`',
    ],
  },
  Administering: {
    'PUT /players/:name/role': ['Give an account a role', '`{name, role}`'],
    'GET /staff': ['List the moderators and admins', '`{staff}`, each `{name, role}`'],
    'GET /measures': ['List measures and verdicts, newest first', `A page of 50 ${MEASURE}`],
    'POST /measures/:id/reversal': [
      'Reverse a measure. A verdict’s disputes open again; a void that came with it is a measure of its own',
      MEASURE,
    ],
    'GET /moderation-log': [
      'List every look and act, newest first',
      'A page of 50 `{id, at, by, action, subject, user}`',
    ],
    'GET /operations': [
      'Read the state of the nodes. This look is not logged',
      '`{now, database, node, feed, isFeedUp, outboxBacklog, nodes}`',
    ],
  },
  Site: {
    'GET /site': [
      'Ask what kind of site this is',
      '`{inviteOrigin, localOnly, demo, isEmpty}`. `inviteOrigin` is where invite links point, if not here. `isEmpty` holds until the first match',
    ],
    'GET /openapi.json': ['Download this document', 'An OpenAPI 3.1 document'],
    'GET /healthz': ['Ask whether the database answers', '`{status}`, or 503'],
    'GET /livez': ['Ask whether the process lives', '`{status}`'],
    'GET /readyz': ['Ask whether to send this node requests', '`{status}`, or 503 while it stops or has no database'],
    'GET /metrics': ['Scrape this node, with CRUMBTRAIL_METRICS_TOKEN as the bearer', 'Prometheus’s text format'],
  },
};
