import * as z from 'zod/mini';
import { NAME_LENGTH } from '../accounts';
import { ROLES } from '../moderation';
import { INVITE_DAYS, MAX_INVITE_NOTE_LENGTH, RESET_LINK_HOURS } from '../site';
import { user } from './accounts';
import { about, AN_OBJECT, type Infer, int, oneLine, page, pageQuery, text } from './fields';
import type { RouteTable } from './route';

const code = about(text, 'Given once. Only its hash is stored.');

const invite = z.object({
  id: text,
  note: about(text, 'Only admins see it.'),
  by: about(text, 'The name of the admin who made it.'),
  expiresAt: int,
});

const member = z.extend(user, { role: z.enum(ROLES), createdAt: about(int, 'When they first came, even as a guest.') });
const memberFilter = z.object({
  search: z.optional(oneLine(NAME_LENGTH.max)),
  only: z.optional(z.literal('staff', 'must be staff')),
});

const week = z.object({
  startsAt: about(int, 'A Monday, at midnight UTC.'),
  players: about(int, 'Accounts and guests who were dealt into a match.'),
  matches: about(int, 'Matches dealt.'),
  givenUp: about(int, 'Waits in the queue that were given up.'),
});

export type Invite = Infer<typeof invite>;
export type Member = Infer<typeof member>;
export type MemberFilter = Infer<typeof memberFilter>;
export type Week = Infer<typeof week>;

export const hostingRoutes = {
  'POST /invites': {
    summary: `Make an invite. It admits one sign-up within ${INVITE_DAYS} days, while you are an admin`,
    access: 'admin',
    body: z.object({ note: z.optional(oneLine(MAX_INVITE_NOTE_LENGTH)) }, AN_OBJECT),
    status: 201,
    answer: z.extend(invite, { code }),
  },
  'GET /invites': {
    summary: 'List the invites that would still work, newest first. This is not logged',
    access: 'admin',
    query: pageQuery,
    answer: page(20, invite),
  },
  'DELETE /invites/:id': { summary: 'Revoke an invite', access: 'admin' },
  'GET /members': {
    summary: 'List accounts, newest first. `search` is part of a name, and the account with just that name leads',
    access: 'admin',
    query: z.extend(memberFilter, pageQuery.shape),
    answer: page(20, member),
  },
  'POST /players/:name/reset-link': {
    summary: `Make a code that sets an account’s password once, within ${RESET_LINK_HOURS} hours. It replaces any earlier one`,
    access: 'admin',
    status: 201,
    answer: z.object({ code, expiresAt: int }),
  },
  'GET /activity': {
    summary: 'Count what happened in each of the last 12 weeks, ending with this one. This is not logged',
    access: 'admin',
    answer: z.object({ weeks: z.array(week) }),
  },
} satisfies RouteTable;
