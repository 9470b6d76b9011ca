import * as z from 'zod/mini';
import { avatar } from './accounts';
import {
  about,
  AN_OBJECT,
  flag,
  gameId,
  type Infer,
  int,
  intOrNull,
  page,
  pageQuery,
  text,
  textOrNull,
} from './fields';
import type { RouteTable } from './route';

const GAMES_RULE = 'must be a list of 1 to 16 games';

const oneGame = z.object({ game: z.optional(gameId) }, AN_OBJECT);
const queueRequest = z
  .object(
    {
      ...oneGame.shape,
      games: z.optional(z.array(gameId, GAMES_RULE).check(z.minLength(1, GAMES_RULE), z.maxLength(16, GAMES_RULE))),
    },
    AN_OBJECT,
  )
  .check(z.refine(({ game, games }) => (game === undefined) !== (games === undefined), 'needs either games or game'));

export const queueStatus = z.object({
  game: about(
    textOrNull,
    'The game that the caller is matched for, or until then the first of `games`. Null unless they are queued or in a ranked match.',
  ),
  games: about(z.array(text), 'The games that the caller waits for. Once they are matched, only that one.'),
  tableId: about(textOrNull, 'Null until they are matched.'),
  since: intOrNull,
  readyBy: about(intOrNull, 'Set during a ready check.'),
  isReady: flag,
  missedTableId: about(
    textOrNull,
    'The table of the last ready check that dropped the caller, unless they declined it.',
  ),
  waiting: about(int, 'How many wait for that game, the caller included.'),
});

const rating = z.object({
  rating: int,
  matches: int,
  wins: int,
  provisional: flag,
  statistics: about(z.record(text, z.number()), 'Totals over rated matches, by the game’s own keys.'),
});
const profile = z.object({
  id: text,
  name: text,
  avatar,
  since: int,
  ratings: about(z.record(text, rating), 'For every game.'),
});

export const ratingChange = z.object({ before: int, after: int });
const seatResult = z.object({
  seat: int,
  place: int,
  won: flag,
  departure: z.nullable(z.enum(['resigned', 'absent', 'out'])),
  change: z.nullable(ratingChange),
});
const matchResult = z.object({
  rated: about(
    z.enum(['yes', 'friendly', 'repeat', 'unplayed', 'void']),
    '`repeat`: the same accounts have had their rated matches for the day. `unplayed`: all but one left at the start, and only they lose.',
  ),
  seats: z.array(seatResult),
});
export const historyEntry = z.extend(seatResult, {
  matchId: text,
  game: text,
  ranked: flag,
  voided: flag,
  seats: int,
  startedAt: int,
});
const ratingPoint = z.extend(ratingChange, { matchId: text, at: int });
const leaderboardEntry = z.object({ name: text, avatar, rating: int, matches: int, wins: int });

export type QueueRequest = Infer<typeof queueRequest>;
export type QueueStatus = Infer<typeof queueStatus>;
export type Rating = Infer<typeof rating>;
export type Profile = Infer<typeof profile>;
export type RatingChange = Infer<typeof ratingChange>;
export type MatchResult = Infer<typeof matchResult>;
export type HistoryEntry = Infer<typeof historyEntry>;
export type RatingPoint = Infer<typeof ratingPoint>;
export type LeaderboardEntry = Infer<typeof leaderboardEntry>;

const history = { query: pageQuery, answer: page(20, historyEntry) };

export const rankedRoutes = {
  'POST /queue': {
    summary:
      'Wait for whichever of `games` fills first, or for one `game`. Safe to repeat. New `games` replace the old, and keep your place',
    access: 'account',
    refuses: 'bar',
    limit: 'play',
    body: queueRequest,
    status: 202,
    answer: queueStatus,
  },
  'GET /queue': {
    summary: 'Ask whether you are matched. Then take your seat at `tableId`',
    access: 'account',
    limit: 'play',
    answer: queueStatus,
  },
  'DELETE /queue': {
    summary:
      'Leave the queue, or decline a ready check, which costs a wait. With `game`, stop waiting for that one only',
    access: 'account',
    limit: 'play',
    body: oneGame,
  },
  'GET /matches/:id/result': {
    summary: 'Read the result, moments after the end',
    access: 'anyone',
    answer: matchResult,
  },
  'GET /me/matches': { summary: 'List your matches, of every visibility', access: 'user', ...history },
  'GET /players/:name': { summary: 'Read a profile', access: 'anyone', answer: profile },
  'GET /players/:name/matches': { summary: 'List a player’s public matches', access: 'anyone', ...history },
  'GET /players/:name/ratings/:game': {
    summary: 'List the changes of a rating, newest first',
    access: 'anyone',
    query: pageQuery,
    answer: page(200, ratingPoint),
  },
  'GET /leaderboards/:game': {
    summary: 'List the best, without the provisional, the banned and those idle for 60 days',
    access: 'anyone',
    query: pageQuery,
    answer: page(50, leaderboardEntry),
  },
} satisfies RouteTable;
