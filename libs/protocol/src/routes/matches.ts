import type { Tagged } from '@crumbtrail/engine';
import * as z from 'zod/mini';
import { VISIBILITIES } from '../tables';
import { player } from './accounts';
import { about, AN_OBJECT, flag, type Infer, int, intOrNull, shortId, tagged, text } from './fields';
import type { RouteTable } from './route';
import { callerSeat, clock, screenKey } from './tables';

const SEQ_RULE = 'must be a whole number, 0 or more';

export const commandRequest = z.object(
  {
    id: shortId,
    prompt: shortId,
    command: z.unknown().check(z.refine((command) => command !== undefined, 'is missing')),
  },
  AN_OBJECT,
);

export type Logged<Event extends Tagged = Tagged> = Event & { readonly seq: number; readonly at: number };

export const logged: z.ZodMiniType<Logged> = z.looseObject({ seq: int, at: int, type: text });
const bank = z.object({
  leftMs: about(z.array(int), 'Each seat’s reserve. That of a waiting seat falls from `from` on.'),
  from: about(intOrNull, 'When this prompt’s `moveMs` is spent. Null in a window and in a pause.'),
});
const openPrompt = z.object({
  id: text,
  deadline: intOrNull,
  bank: z.optional(about(bank, 'Only under a clock with `bankMs`.')),
});

const seatRating = z.object({
  rating: int,
  provisional: about(z.nullable(flag), 'Null for a match from before this was kept.'),
});

export const matchInfo = z.object({
  id: text,
  game: text,
  rulesVersion: about(int, 'The version of the rules that it began with, and keeps.'),
  tableId: text,
  cardSet: about(text, 'The hash of its cards.'),
  clock: about(clock, 'The clock in force.'),
  ranked: flag,
  tournamentId: about(z.optional(text), 'Only in a tournament, where leavers come last and nobody can pause.'),
  visibility: z.enum(VISIBILITIES),
  players: z.array(player),
  ratings: about(
    z.optional(z.array(z.nullable(seatRating))),
    'In a ranked match, each seat’s rating at the deal. Null for someone erased, or where it was not kept.',
  ),
  seat: callerSeat,
});

export const view = z.object({
  seq: about(int, 'That of the latest event.'),
  seat: callerSeat,
  prompt: about(z.nullable(openPrompt), 'Null after the end.'),
  legal: about(z.array(tagged), 'The commands that the caller may send now.'),
  summary: about(z.record(text, z.unknown()), 'The position, with null for each card that the caller may not see.'),
});

export const events = z.object({ events: z.array(logged) });
export const ack = z.object({ seq: about(int, 'That of the command’s last event.') });

export const attempt = z.object({
  seat: int,
  command: tagged,
  prompt: text,
  node: text,
  arrivedAt: about(int, 'By the clock of its node.'),
  outcome: z.enum(['accepted', 'stale', 'illegal']),
});

export type CommandRequest = Infer<typeof commandRequest>;
export type OpenPrompt = Infer<typeof openPrompt>;
export type MatchInfo = Infer<typeof matchInfo>;
export type SeatRating = Infer<typeof seatRating>;
export type View = Infer<typeof view>;
/** A command as it reached the server, accepted or not. */
export type Attempt = Infer<typeof attempt>;

export const matchRoutes = {
  'GET /matches/:id': { summary: 'Read what a match is', access: 'anyone', answer: matchInfo },
  'POST /matches/:id/screen': {
    summary: 'Read what a match is, as the room’s screen: with no seat, whoever is signed in',
    access: 'open',
    body: z.object({ screenKey }, AN_OBJECT),
    answer: matchInfo,
  },
  'GET /matches/:id/view': {
    summary: 'Read the position, the prompt and your legal commands',
    access: 'anyone',
    limit: 'play',
    answer: view,
  },
  'GET /matches/:id/events': {
    summary: 'Read the events with a `seq` above `after`, which is 0 by default',
    access: 'anyone',
    limit: 'play',
    query: z.object({
      after: z.pipe(
        z.optional(z.string(SEQ_RULE).check(z.refine((after) => /^\d+$/.test(after), SEQ_RULE))),
        z.transform((after) => Number(after ?? 0)),
      ),
    }),
    answer: events,
  },
  'POST /matches/:id/commands': {
    summary: 'Send a command for your seat. The answer comes once it is on disk',
    access: 'user',
    limit: 'play',
    body: commandRequest,
    answer: ack,
  },
  'POST /matches/:id/leave': { summary: 'Leave your seat to a bot', access: 'user' },
  'POST /matches/:id/return': { summary: 'Take your seat back. Not in ranked play', access: 'user' },
  'POST /matches/:id/pause': {
    summary: 'Pause, as host, or as any player once the host has left. Not in ranked play',
    access: 'user',
  },
  'POST /matches/:id/resume': { summary: 'Resume, as any player', access: 'user' },
} satisfies RouteTable;
