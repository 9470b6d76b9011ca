import * as z from 'zod/mini';
import { NAME_LENGTH } from '../accounts';
import { ACTIVITIES, MAX_BLOCKS, ONLINE_LISTED } from '../people';
import { avatar } from './accounts';
import { about, AN_OBJECT, flag, type Infer, int, text, textOrNull, wholeNumber } from './fields';
import type { RouteTable } from './route';
import { table } from './tables';

const NAME_RULE = 'must be a name, or part of one';
const someName = z.string(NAME_RULE).check(z.maxLength(2 * NAME_LENGTH.max, NAME_RULE));

const onlineQuery = z.object({
  name: z.optional(someName),
  search: z.optional(someName),
  after: z.optional(someName),
  limit: z.optional(
    z.pipe(z.pipe(z.string('must be a number'), z.transform(Number)), wholeNumber(1, ONLINE_LISTED.inPage)),
  ),
});

const onlinePlayer = z.object({
  name: text,
  avatar,
  activity: about(z.enum(ACTIVITIES), '`waiting` is in the queue, or at a public table that is gathering.'),
  tableId: about(z.optional(text), 'Where they wait or play, if that table is public.'),
  game: about(z.optional(text), 'That table’s game.'),
});

const online = z.object({
  players: z.array(onlinePlayer),
  count: about(int, 'How many are online in all, whether or not this lists them.'),
  waiting: about(int, 'How many of those are waiting.'),
  playing: int,
});

const hiding = z.object({ hidden: z.boolean('must be true or false') }, AN_OBJECT);

const block = z.object({ name: text, avatar, at: int });

export const invitation = z.object({
  tableId: text,
  from: z.object({ name: text, avatar }),
  game: text,
  rated: flag,
  seats: int,
  taken: about(int, 'How many of the seats are.'),
  terms: about(text, 'The table’s, for taking a seat.'),
  until: about(int, 'When it lapses.'),
});

const ownTable = z.object({ id: text, game: text });

const headToHead = z.object({
  matches: about(int, 'Finished matches that you both played, but for voided ones.'),
  ahead: about(int, 'In how many of those you were placed above them.'),
  behind: int,
  level: int,
});

export type HeadToHead = Infer<typeof headToHead>;
export type Invitation = Infer<typeof invitation>;
export type OwnTable = Infer<typeof ownTable>;
export type OnlineQuery = Infer<typeof onlineQuery>;
export type OnlinePlayer = Infer<typeof onlinePlayer>;
export type Online = Infer<typeof online>;
export type Block = Infer<typeof block>;

export const peopleRoutes = {
  'GET /online': {
    summary: `List accounts with an open socket, but for those who hide: ${ONLINE_LISTED.inPage} at a time, by name. \`name\` finds one, and \`search\` part of a name`,
    access: 'anyone',
    query: onlineQuery,
    answer: z.extend(online, { next: about(textOrNull, 'The `after` that gives the following page.') }),
  },
  'GET /players/:name/head-to-head': {
    summary: 'Read your record against an account',
    access: 'user',
    answer: headToHead,
  },
  'GET /me/hiding': { summary: 'Read whether you hide', access: 'account', answer: z.object({ hidden: flag }) },
  'PUT /me/hiding': {
    summary: 'Hide from the list of who is online and from invitations, or stop hiding',
    access: 'account',
    body: hiding,
  },
  'GET /me/blocks': {
    summary: 'List the accounts that you have blocked, newest first',
    access: 'account',
    answer: z.object({ blocks: about(z.array(block), `Up to ${MAX_BLOCKS}.`) }),
  },
  'PUT /me/blocks/:name': { summary: 'Block an account, which is not told. Safe to repeat', access: 'account' },
  'DELETE /me/blocks/:name': { summary: 'Unblock an account. Safe to repeat', access: 'account' },
  'GET /me/tables': {
    summary: 'List the tables to which you can invite: gathering, with you in a seat and another free',
    access: 'account',
    answer: z.object({ tables: about(z.array(ownTable), 'Up to 10, last changed first.') }),
  },
  'POST /tables/:id/invitations': {
    summary: 'Invite an account to a gathering table at which you sit. The answer never says whether it rang',
    access: 'account',
    refuses: 'mute',
    body: z.object({ name: someName }, AN_OBJECT),
  },
  'POST /me/invitations/:table/acceptance': {
    summary: 'Accept an invitation, which lets you into a private table. Then take a seat',
    access: 'account',
    answer: table,
  },
  'DELETE /me/invitations/:table': {
    summary: 'Decline an invitation. Its sender is not told. Safe to repeat',
    access: 'account',
  },
} satisfies RouteTable;
