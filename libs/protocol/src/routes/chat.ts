import * as z from 'zod/mini';
import { MAX_CHAT_LENGTH, MAX_REMARK_LENGTH, REACTIONS } from '../chat';
import { avatar } from './accounts';
import { about, AN_OBJECT, flag, type Infer, int, oneLine, shortId, text, textOrNull } from './fields';
import type { RouteTable } from './route';

const chatRequest = z
  .object(
    {
      text: z.optional(oneLine(MAX_CHAT_LENGTH)),
      reaction: z.optional(z.enum(REACTIONS, `must be one of ${REACTIONS.join(', ')}`)),
    },
    AN_OBJECT,
  )
  .check(
    z.refine((body) => (body.text === undefined) !== (body.reaction === undefined), 'needs either text or reaction'),
  );

const remarkRequest = z
  .object({ line: z.optional(shortId), text: z.optional(oneLine(MAX_REMARK_LENGTH)) }, AN_OBJECT)
  .check(z.refine((body) => (body.line === undefined) !== (body.text === undefined), 'needs either line or text'));

export const chatMessage = z.object({
  id: int,
  userId: text,
  name: text,
  account: about(flag, 'False for a guest, whose name anyone may take.'),
  avatar,
  at: int,
  text: textOrNull,
  reaction: z.nullable(z.enum(REACTIONS)),
});

const remark = z.object({
  seat: int,
  afterSeq: about(int, 'The match’s latest `seq` when it was said.'),
  at: int,
  line: about(textOrNull, 'The id of a stock line, which each page translates. Null for the speaker’s own words.'),
  text: textOrNull,
});

export type ChatRequest = Infer<typeof chatRequest>;
export type RemarkRequest = Infer<typeof remarkRequest>;
export type ChatMessage = Infer<typeof chatMessage>;
/** Public table talk. It has no effect on play, and is kept apart from the log. */
export type Remark = Infer<typeof remark>;

const messages = z.object({ messages: about(z.array(chatMessage), 'The last 100, oldest first.') });
const writes = { access: 'user', refuses: 'mute', status: 201 } as const;

export const chatRoutes = {
  'GET /tables/:id/chat': { summary: 'Read a table’s chat, if you are seated', access: 'user', answer: messages },
  'POST /tables/:id/chat': {
    summary: 'Write in a table’s chat, if you are seated',
    body: chatRequest,
    answer: z.object({ id: int }),
    ...writes,
  },
  'GET /matches/:id/remarks': {
    summary: 'Read the public table talk',
    access: 'anyone',
    answer: z.object({ remarks: z.array(remark) }),
  },
  'POST /matches/:id/remarks': {
    summary: 'Make a remark, as a player, until the match ends',
    body: remarkRequest,
    answer: remark,
    ...writes,
  },
  'GET /matches/:id/audience-chat': {
    summary: 'Read the spectators’ chat: accounts with no seat, and after the end anyone who may watch',
    access: 'anyone',
    answer: messages,
  },
  'POST /matches/:id/audience-chat': {
    summary: 'Write in the spectators’ chat, as an account with no seat, until ten minutes after the end',
    body: chatRequest,
    answer: z.object({ id: int }),
    ...writes,
  },
} satisfies RouteTable;
