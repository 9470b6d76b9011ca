import * as z from 'zod/mini';
import { player } from './accounts';
import { about, flag, gameId, type Infer, int, page, pageQuery, queryFlag, text } from './fields';
import type { RouteTable } from './route';

const TIME_RULE = 'must be milliseconds since 1970';
const time = z.pipe(z.string(TIME_RULE).check(z.regex(/^\d{1,15}$/, TIME_RULE)), z.transform(Number));

const archiveFilter = z.object({
  player: z.optional(z.string('must be a name')),
  game: z.optional(gameId),
  ranked: queryFlag,
  from: z.optional(time),
  to: z.optional(time),
});

const listedTable = z.object({ id: text, game: text, rated: flag, players: z.array(z.nullable(player)) });
const match = z.object({ id: text, tableId: text, game: text, ranked: flag, startedAt: int, players: z.array(player) });
const listedMatch = z.extend(match, { watching: int });
const archivedMatch = z.extend(match, {
  endedAt: int,
  winners: about(z.array(int), 'Their seats.'),
  voided: about(flag, 'If so, its winners have won nothing.'),
});

const lobby = z.object({
  tables: page(20, listedTable),
  matches: page(20, listedMatch),
  queues: about(z.record(text, int), 'How many wait for each game. Someone who waits for several counts in each.'),
});

const featured = z.object({
  live: about(z.nullable(listedMatch), 'The best live match.'),
  recent: about(z.array(text), 'The ids of up to 10 public matches that were won with nobody leaving, newest first.'),
});

export type ArchiveFilter = z.output<typeof archiveFilter>;
export type ListedTable = Infer<typeof listedTable>;
export type ListedMatch = Infer<typeof listedMatch>;
export type ArchivedMatch = Infer<typeof archivedMatch>;
export type Lobby = Infer<typeof lobby>;
export type Featured = Infer<typeof featured>;

export const lobbyRoutes = {
  'GET /lobby': { summary: 'Read the first page of each list, and the queues', access: 'anyone', answer: lobby },
  'GET /lobby/tables': {
    summary: 'List public tables with a free seat, last changed first',
    access: 'anyone',
    query: pageQuery,
    answer: lobby.shape.tables,
  },
  'GET /lobby/matches': {
    summary: 'List live public matches, newest first',
    access: 'anyone',
    query: pageQuery,
    answer: lobby.shape.matches,
  },
  'GET /featured': { summary: 'Find a match to watch', access: 'anyone', answer: featured },
  'GET /matches': {
    summary:
      'Search finished public matches, newest first. `player` is an account’s name. `from` and `to` bound the start, and `to` is not included',
    access: 'anyone',
    query: z.extend(archiveFilter, pageQuery.shape),
    answer: page(20, archivedMatch),
  },
} satisfies RouteTable;
