import * as z from 'zod/mini';
import { ROLES } from '../moderation';
import { confirmationRequest, user } from './accounts';
import { about, flag, type Infer, int, text, textOrNull } from './fields';
import { ownMeasure } from './moderation';
import { invitation } from './people';
import { queueStatus } from './ranked';
import type { RouteTable } from './route';
import { checkIn } from './tournaments';

const status = z.object({
  role: z.enum(ROLES),
  measures: about(
    z.array(ownMeasure),
    'Sanctions in force, and other measures and verdicts of the last 14 days. Newest first.',
  ),
});

const presence = z.extend(status, {
  user,
  queue: queueStatus,
  matches: about(
    z.array(z.object({ id: text, tableId: text, game: text, ranked: flag, tournamentId: textOrNull })),
    'Up to 10 live matches in which the caller still has a seat.',
  ),
  invitations: about(z.array(invitation), 'Up to 3 tables that the caller is invited to, oldest first.'),
  checkIns: about(z.array(checkIn), 'The tournament rounds whose tables wait for the caller, or for their rivals.'),
  now: int,
});

export type Status = Infer<typeof status>;
/** What every page must know about its signed-in user. */
export type Presence = Infer<typeof presence>;

export const meRoutes = {
  'GET /me/presence': {
    summary: 'Read your queue, live matches, invitations, check-ins and standing',
    access: 'user',
    answer: presence,
  },
  'GET /me/status': { summary: 'Read your role and sanctions', access: 'user', evenIfBanned: true, answer: status },
  'GET /me/data': {
    summary: 'Download all that is stored about you',
    access: 'user',
    evenIfBanned: true,
    answer: z.record(text, z.array(z.record(text, z.unknown()))),
  },
  'DELETE /me': {
    summary: 'Erase yourself. An account must give its password',
    access: 'user',
    evenIfBanned: true,
    body: confirmationRequest,
  },
} satisfies RouteTable;
