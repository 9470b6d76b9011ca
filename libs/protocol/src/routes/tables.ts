import * as z from 'zod/mini';
import { BOT_LEVELS, VISIBILITIES } from '../tables';
import { bot, person } from './accounts';
import {
  about,
  AN_OBJECT,
  flag,
  gameId,
  type Infer,
  int,
  intOrNull,
  optionalFlag,
  shortId,
  text,
  textOrNull,
  wholeNumber,
} from './fields';
import type { RouteTable } from './route';

const DAY_MS = 24 * 60 * 60 * 1000;
const HASH_RULE = 'must be the hash of a card set, or null for the house set';

const windowTime = z.optional(z.nullable(wholeNumber(50, 60_000)));

export const clockRequest = z
  .object(
    {
      moveMs: z.optional(z.nullable(wholeNumber(100, DAY_MS))),
      bankMs: z.optional(z.nullable(wholeNumber(0, DAY_MS))),
      windowMs: windowTime,
      quickMs: windowTime,
      sealed: optionalFlag,
      botMs: z.optional(wholeNumber(0, 5000)),
    },
    AN_OBJECT,
  )
  .check(
    z.refine(({ sealed, windowMs }) => !sealed || windowMs !== null, 'needs a windowMs when it is sealed'),
    z.refine(
      ({ quickMs, windowMs }) => (quickMs ?? 0) <= (windowMs ?? Infinity),
      'needs a quickMs of at most its windowMs',
    ),
  );

const botLevel = z.enum(BOT_LEVELS, 'must be easy, normal or hard');
const botLevels = z.array(botLevel, 'must be a list of levels');
const settings = z.object(
  {
    game: gameId,
    seats: z.int('must be a whole number'),
    cardSet: z.optional(z.nullable(z.string(HASH_RULE).check(z.regex(/^[0-9a-f]{64}$/, HASH_RULE)))),
    clock: z.optional(clockRequest),
    visibility: z.optional(z.enum(VISIBILITIES, 'must be public, unlisted or private')),
    rated: about(
      optionalFlag,
      'For accounts only, with no `bots` or `cardSet`. The clock is the ranked one, but for the times given, and is always timed and sealed. Its matches are public.',
    ),
  },
  AN_OBJECT,
);
const tableRequest = z.object(
  { ...settings.shape, bots: z.optional(botLevels), untimedWhenAlone: optionalFlag },
  AN_OBJECT,
);
const tableChangeRequest = z.object(z.partial(settings).shape, AN_OBJECT);
const nonce = z.optional(shortId);
const seatRequest = z.object({ nonce, terms: z.optional(shortId) }, AN_OBJECT);
const startRequest = z.object({ nonce, fill: z.optional(botLevel) }, AN_OBJECT);
const seatState = {
  ready: flag,
  away: about(flag, 'True for a person who has been gone from a gathering table for a while.'),
};

export const clock = z.object({
  moveMs: about(intOrNull, 'The time for every prompt but a window. Null for no limit.'),
  bankMs: z.optional(
    about(int, 'Each seat’s reserve for the whole match, drawn on once a prompt’s `moveMs` is spent.'),
  ),
  windowMs: intOrNull,
  quickMs: z.optional(about(int, 'The time for a window whose public stakes are low.')),
  sealed: about(flag, 'A sealed window runs its full time unless somebody reacts, and nobody may pass.'),
  botMs: int,
});

export const screenKey = about(z.optional(shortId), 'A member’s, to watch a private table without joining it.');

export const callerSeat = about(intOrNull, 'The caller’s seat.');

export const table = z.object({
  id: text,
  game: text,
  cardSet: about(text, 'The hash of the cards for its next or present match.'),
  hasHouseCards: flag,
  hasNewestCards: about(flag, 'Whether they are the newest house set.'),
  commitment: about(text, 'The SHA-256 of the secret seed. The deal depends on that seed and on every nonce.'),
  matchId: about(textOrNull, 'Null while people gather. It is set once every seat is taken and ready.'),
  lastMatchId: textOrNull,
  clock,
  visibility: z.enum(VISIBILITIES),
  terms: about(text, 'Changes with the game, cards, clock, visibility, number of seats and `rated`.'),
  key: about(
    textOrNull,
    'What lets others into a private table. Only its members are told, and their screens while `inviteOnScreen`.',
  ),
  screenKey: about(textOrNull, 'The caller’s own, as a member of a private table. Its holder can watch, and no more.'),
  inviteOnScreen: about(flag, 'Whether the room’s screen shows the invite.'),
  ranked: about(flag, 'Whether the queue made it.'),
  rated: about(flag, 'Whether its matches are ranked: true for the queue’s tables too.'),
  tournament: about(
    z.nullable(z.object({ id: text, round: int, number: int })),
    'Set if a tournament made it. Then its seats are reserved, it has no host, and it plays one match.',
  ),
  readyBy: about(intOrNull, 'When a ranked table’s ready check ends.'),
  players: about(
    z.array(z.nullable(z.union([z.extend(person, seatState), z.extend(bot, seatState)]))),
    'One for each seat, null while it is free. Until a ranked deal, rivals have an empty id and name.',
  ),
  latecomers: about(z.array(person), 'Those who have asked for a seat in the next match.'),
  removed: about(z.array(person), 'Those whom a host has removed. The host is shown all, and others only themselves.'),
  hostSeat: about(intOrNull, 'Null at a ranked or a tournament’s table, and at one that everybody has left.'),
  seat: callerSeat,
  tally: about(
    z.array(z.object({ person, matches: int, wins: int })),
    'Everyone who has finished a match here, most wins first. Empty at a tournament’s table.',
  ),
});

export type TableRequest = Infer<typeof tableRequest>;
export type TableChangeRequest = Infer<typeof tableChangeRequest>;
export type SeatRequest = Infer<typeof seatRequest>;
export type StartRequest = Infer<typeof startRequest>;
export type ClockRequest = Infer<typeof clockRequest>;
export type Clock = Infer<typeof clock>;
export type Table = Infer<typeof table>;

const changesTable = { access: 'user', answer: table } as const;

export const tableRoutes = {
  'POST /tables': {
    summary: 'Open a table, with you as host in seat 0',
    limit: 'play',
    body: tableRequest,
    status: 201,
    ...changesTable,
  },
  'GET /tables/:id': { summary: 'Read a table', access: 'anyone', limit: 'play', answer: table },
  'PATCH /tables/:id': {
    summary:
      'Change a table, as host. The others must take their seats again, and after a change of game or cards the host too',
    limit: 'play',
    body: tableChangeRequest,
    ...changesTable,
  },
  'PUT /tables/:id/screen': {
    summary: 'Put the invite on the room’s screen or take it off, as host',
    body: z.object({ invite: z.boolean('must be true or false') }, AN_OBJECT),
    ...changesTable,
  },
  'POST /tables/:id/members': {
    summary: 'Join a private table with its key',
    body: z.object({ key: shortId }, AN_OBJECT),
    ...changesTable,
  },
  'POST /tables/:id/seats': {
    summary: 'Take a seat and be ready. With `terms`, only if those are still the table’s. Safe to repeat',
    limit: 'play',
    body: seatRequest,
    ...changesTable,
  },
  'DELETE /tables/:id/seats/:seat': {
    summary: 'Free your own seat, or as host any. A person whom the host removes cannot come back',
    ...changesTable,
  },
  'DELETE /tables/:id/removals/:user': { summary: 'Let a removed person come back, as host', ...changesTable },
  'POST /tables/:id/bots': {
    summary: 'Seat bots, as host',
    body: z.object({ levels: botLevels, nonce }, AN_OBJECT),
    ...changesTable,
  },
  'POST /tables/:id/start': {
    summary:
      'Drop the free and unready seats and deal, as host. With `fill`, bots take them, and those of people who are away',
    body: startRequest,
    ...changesTable,
  },
  'POST /tables/:id/reopen': { summary: 'Gather for the next match, if you have joined the table', ...changesTable },
  'POST /tables/:id/latecomers': { summary: 'Ask for a seat in the next match', ...changesTable },
  'DELETE /tables/:id/latecomers': { summary: 'Stop asking for a seat', ...changesTable },
} satisfies RouteTable;
