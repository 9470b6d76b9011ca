import * as z from 'zod/mini';
import { MAX_NIGHTS, MAX_ROUNDS, MAX_TOURNAMENT_NAME_LENGTH, TOURNAMENT_STATUSES } from '../tournaments';
import { player, user } from './accounts';
import {
  about,
  AN_OBJECT,
  flag,
  gameId,
  type Infer,
  int,
  intOrNull,
  oneLine,
  optionalFlag,
  page,
  pageQuery,
  shortId,
  text,
  textOrNull,
  wholeNumber,
} from './fields';
import type { RouteTable } from './route';
import { clock, clockRequest } from './tables';

const MINUTE_MS = 60_000;
const START_RULE = 'must be milliseconds since 1970, or an ISO 8601 time with its offset';
const LOCAL_RULE = 'must be a local date and time, such as 2027-03-04T20:00';
const ZONE_RULE = 'must be the name of a time zone, such as Europe/Warsaw';

/** What a tournament and every night of a league are played by. */
const formatRequest = {
  name: oneLine(MAX_TOURNAMENT_NAME_LENGTH),
  game: gameId,
  rounds: wholeNumber(1, MAX_ROUNDS),
  breakMs: about(z.optional(wholeNumber(0, 30 * MINUTE_MS)), 'Between rounds. By default a minute.'),
  checkInMs: about(z.optional(wholeNumber(1000, 5 * MINUTE_MS)), 'The time to check in to a round. By default 45 s.'),
  clock: about(z.optional(clockRequest), 'As for a table, but a null time gets its default.'),
  rated: optionalFlag,
};

const tournamentRequest = z.object(
  { ...formatRequest, startsAt: z.union([z.int(), z.iso.datetime({ offset: true })], START_RULE) },
  AN_OBJECT,
);

const leagueRequest = z
  .object(
    {
      ...formatRequest,
      firstNight: z.string(LOCAL_RULE).check(z.regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d$/, LOCAL_RULE)),
      timeZone: z.string(ZONE_RULE).check(z.regex(/^[A-Za-z][\w/+-]{1,63}$/, ZONE_RULE)),
      nights: wholeNumber(2, MAX_NIGHTS),
      counted: about(wholeNumber(1, MAX_NIGHTS), 'How many of each player’s best nights count.'),
    },
    AN_OBJECT,
  )
  .check(z.refine(({ nights, counted }) => counted <= nights, 'cannot count more nights than it has'));

const name = about(text, 'Empty once a moderator has removed it, or its organiser is erased.');
const status = z.enum(TOURNAMENT_STATUSES);
const points = z.number();

const format = {
  id: text,
  name,
  game: text,
  rounds: int,
  rated: flag,
  breakMs: int,
  checkInMs: int,
  clock,
  organiser: user,
};

const standing = z.extend(user, {
  rank: about(int, 'From 1. Those level on points, wins and score share one.'),
  points,
  matches: about(int, 'Those finished and not void.'),
  wins: int,
  score: about(z.number(), 'The game’s own, summed. It breaks ties after `wins`.'),
});

const listedTournament = z.object({
  id: text,
  name,
  game: text,
  rated: flag,
  status,
  startsAt: int,
  rounds: int,
  round: about(int, 'The present or last round, from 1. It is 0 before the start.'),
  entrants: about(int, 'How many are entered now.'),
  league: z.nullable(z.object({ id: text, night: about(int, 'From 1.'), nights: int })),
});

const tournamentTable = z.object({
  id: text,
  number: about(int, 'From 1, where the leaders sit.'),
  players: about(z.array(text), 'Their names. Absentees are dropped when the check-in ends.'),
  missing: about(z.array(text), 'Those of them who have not checked in yet.'),
  bots: about(int, 'Bots fill a table only if too few checked in and no other could take them.'),
  matchId: textOrNull,
  isOver: flag,
});

const tournament = z.object({
  ...listedTournament.shape,
  ...format,
  stage: about(
    z.nullable(z.enum(['waiting', 'check-in', 'playing'])),
    '`waiting` is before the start and between rounds. Null once it has ended.',
  ),
  until: about(intOrNull, 'When the wait or the check-in ends. For a held round, when the hold lapses.'),
  isHeld: about(flag, 'Whether the organiser holds the next round.'),
  endedAt: intOrNull,
  endedBy: about(
    z.nullable(z.enum(['last-round', 'too-few', 'organiser', 'moderator'])),
    'With `too-few` it is cancelled if no round was played, and otherwise finishes early.',
  ),
  tables: about(z.array(tournamentTable), 'The present round’s, or in a break the last one’s.'),
  tableCount: int,
  standings: about(
    z.array(
      z.extend(standing, {
        entry: z.enum(['in', 'withdrawn', 'removed']),
        missedRound: about(int, 'The last round whose check-in they missed, or 0.'),
      }),
    ),
    'Best first. Everyone who is entered, was removed, or has been called to a round.',
  ),
  standingCount: int,
  now: int,
});

const tournamentMatch = z.object({
  id: text,
  round: int,
  table: about(int, 'Its table’s number.'),
  voided: flag,
  seats: z.array(z.object({ player, points: about(z.nullable(points), 'Null for a bot, and in a void match.') })),
});

const listedLeague = z.object({
  id: text,
  name,
  game: text,
  rated: flag,
  status,
  nightCount: int,
  next: about(z.nullable(listedTournament), 'The night that is running, or else the next.'),
});

const league = z.object({
  ...listedLeague.shape,
  ...format,
  firstNight: text,
  timeZone: text,
  counted: int,
  nights: z.array(listedTournament),
  standings: about(
    z.array(
      z.extend(standing, {
        nights: about(
          z.array(z.nullable(z.object({ points, isCounted: flag }))),
          'One for each night. Null where they finished no match, or the night was cancelled.',
        ),
      }),
    ),
    'The best 1,000, over each one’s counted nights.',
  ),
});

const trophy = z.object({ league: z.object({ id: text, name, game: text }), wonAt: int });

/** A round that waits for its player. */
export const checkIn = z.object({
  tournament: z.object({ id: text, name, game: text, rounds: int }),
  round: int,
  tableId: text,
  until: int,
  totalMs: int,
  isReady: flag,
});

export type TournamentRequest = Infer<typeof tournamentRequest>;
export type LeagueRequest = Infer<typeof leagueRequest>;
export type ListedTournament = Infer<typeof listedTournament>;
export type Tournament = Infer<typeof tournament>;
export type TournamentTable = Infer<typeof tournamentTable>;
export type TournamentStanding = Tournament['standings'][number];
export type TournamentMatch = Infer<typeof tournamentMatch>;
export type ListedLeague = Infer<typeof listedLeague>;
export type League = Infer<typeof league>;
export type LeagueStanding = League['standings'][number];
export type Trophy = Infer<typeof trophy>;
export type CheckIn = Infer<typeof checkIn>;

const listQuery = z.extend(pageQuery, { when: z.optional(z.enum(['upcoming', 'past'], 'must be upcoming or past')) });
const byOrganiser = { access: 'account', answer: tournament } as const;

export const tournamentRoutes = {
  'POST /tournaments': {
    summary: 'Make a tournament. You organise it, and are not entered',
    refuses: 'mute',
    body: tournamentRequest,
    status: 201,
    ...byOrganiser,
  },
  'GET /tournaments': {
    summary:
      'List the tournaments that run or are to come, soonest first, with only each league’s next night. With `when=past`, the finished, newest first',
    access: 'anyone',
    query: listQuery,
    answer: page(20, listedTournament),
  },
  'GET /tournaments/:id': { summary: 'Read a tournament', access: 'anyone', limit: 'play', answer: tournament },
  'GET /tournaments/:id/matches': {
    summary: 'List a tournament’s finished matches, last round first',
    access: 'anyone',
    query: pageQuery,
    answer: page(50, tournamentMatch),
  },
  'POST /tournaments/:id/entries': {
    summary: 'Enter, to play from the next round. Safe to repeat',
    access: 'account',
    answer: z.object({ firstRound: about(intOrNull, 'The next round. Null if the last has begun.') }),
  },
  'DELETE /tournaments/:id/entries': {
    summary: 'Withdraw. You keep your points, and a match that has begun is yours to finish',
    access: 'account',
  },
  'POST /tournaments/:id/start': {
    summary: 'Start the next round now, as organiser. With `round`, only if that is still the next',
    body: z.object({ round: z.optional(wholeNumber(1, MAX_ROUNDS)) }, AN_OBJECT),
    ...byOrganiser,
  },
  'PUT /tournaments/:id/hold': { summary: 'Hold the next round, as organiser', ...byOrganiser },
  'DELETE /tournaments/:id/hold': { summary: 'Let the next round start when it is due, as organiser', ...byOrganiser },
  'PUT /tournaments/:id/removals/:user': {
    summary: 'Remove an entrant, by id, as organiser. They cannot enter again',
    ...byOrganiser,
  },
  'DELETE /tournaments/:id/removals/:user': {
    summary: 'Let a removed player enter again, as organiser',
    ...byOrganiser,
  },
  'POST /tournaments/:id/cancel': {
    summary: 'Cancel a tournament, as its organiser or a moderator. Matches that have begun go on',
    ...byOrganiser,
  },
  'DELETE /tournaments/:id/name': {
    summary: 'Remove a tournament’s name. For a league’s night it removes the league’s',
    access: 'moderator',
  },
  'POST /leagues': {
    summary: 'Make a league: a tournament each week, at the first night’s local time',
    access: 'account',
    refuses: 'mute',
    body: leagueRequest,
    status: 201,
    answer: league,
  },
  'GET /leagues': {
    summary: 'List the leagues with nights to come, or with `when=past` the finished. Newest first',
    access: 'anyone',
    query: listQuery,
    answer: page(20, listedLeague),
  },
  'GET /leagues/:id': { summary: 'Read a league, its nights and its standings', access: 'anyone', answer: league },
  'POST /leagues/:id/cancel': {
    summary: 'Cancel a league and its unfinished nights, as its organiser or a moderator. Nobody wins it',
    access: 'account',
    answer: league,
  },
  'GET /players/:name/trophies': {
    summary: 'List the leagues that a player has won, newest first',
    access: 'anyone',
    query: pageQuery,
    answer: page(20, trophy),
  },
  'GET /calendar.ics': {
    summary: 'Read the site’s tournaments as an iCalendar feed, or only one `league` or `tournament`',
    access: 'open',
    query: z.object({ league: z.optional(shortId), tournament: z.optional(shortId) }),
    answer: { mediaTypes: ['text/calendar'] },
  },
} satisfies RouteTable;
