import * as z from 'zod/mini';
import { hasPasswordLength, isValidName, NAME_LENGTH, PASSWORD_LENGTH, tidyName } from '../accounts';
import { AVATARS } from '../avatars';
import { BOT_LEVELS } from '../tables';
import { about, AN_OBJECT, flag, type Infer, int, text } from './fields';
import type { RouteTable } from './route';

const NAME_RULE = `must be ${NAME_LENGTH.min} to ${NAME_LENGTH.max} letters and digits, with single spaces or dashes between them`;
const PASSWORD_RULE = `must be ${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters`;

const name = z.string(NAME_RULE).check(z.overwrite(tidyName), z.refine(isValidName, NAME_RULE));
const newPassword = z.string(PASSWORD_RULE).check(z.refine(hasPasswordLength, PASSWORD_RULE));
const chosenAvatar = z.enum(AVATARS, `must be one of ${AVATARS.join(', ')}`);
/** A credential is not validated: it is only right or wrong. */
const credential = z.string('must be text');

/** A guest has no password to give. */
export const confirmationRequest = z.object({ password: z.optional(credential) }, AN_OBJECT);

export const avatar = about(z.nullable(z.enum(AVATARS)), 'Null for someone who is not named.');

export const user = z.object({
  id: text,
  name: about(text, 'Empty for someone who has erased themselves.'),
  account: about(flag, 'False for a guest. Only an account has a unique name and a profile.'),
  avatar,
});
export const person = z.extend(user, { bot: z.null() });
export const bot = z.object({ id: z.null(), name: z.null(), account: z.literal(false), bot: z.enum(BOT_LEVELS) });
export const player = z.union([person, bot]);

export const signedIn = z.object({
  token: text,
  user,
  recoveryCode: about(z.optional(text), 'Given once, when an account is made or recovered.'),
});
const session = z.object({ id: text, createdAt: int, isCurrent: flag });

export type User = Infer<typeof user>;
export type Person = Infer<typeof person>;
/** Who sits in a seat: a person, or a bot with a level. */
export type Player = Infer<typeof player>;
export type SignedIn = Infer<typeof signedIn>;
export type Session = Infer<typeof session>;

const givesToken = { access: 'open', status: 201, answer: signedIn } as const;

export const accountRoutes = {
  'POST /guests': {
    summary: 'Become a guest. With no `avatar`, one is picked at random',
    body: z.object({ name, avatar: z.optional(chosenAvatar) }, AN_OBJECT),
    ...givesToken,
  },
  'POST /accounts': {
    summary:
      'Sign up, with an `invite` if the site needs one. A calling guest becomes the account, and their old token ends',
    body: z.object({ name, password: newPassword, invite: z.nullish(credential) }, AN_OBJECT),
    ...givesToken,
  },
  'POST /sessions': {
    summary: 'Sign in. A calling guest’s seats and matches go to the account, and their old token ends',
    body: z.object({ name: credential, password: credential }, AN_OBJECT),
    ...givesToken,
  },
  'POST /recoveries': {
    summary: 'Set a password with the recovery code. It uses up the code and ends all other sessions',
    body: z.object({ name: credential, code: credential, password: newPassword }, AN_OBJECT),
    ...givesToken,
  },
  'POST /password-resets': {
    summary: 'Set a password with the code of a reset link. It uses up the link, and ends all other sessions',
    body: z.object({ code: credential, password: newPassword }, AN_OBJECT),
    ...givesToken,
  },
  'POST /password-resets/lookup': {
    summary: 'Ask whose password the code of a reset link would set. It is a POST to keep the code out of logs',
    access: 'open',
    body: z.object({ code: credential }, AN_OBJECT),
    answer: z.object({ name: text }),
  },
  'POST /first-admin': {
    summary: 'Make the account `admin`, with the code in the link that a site with none prints',
    body: z.object({ code: credential, password: newPassword }, AN_OBJECT),
    ...givesToken,
  },
  'GET /sessions': { summary: 'List your sessions', access: 'user', answer: z.object({ sessions: z.array(session) }) },
  'DELETE /sessions/:id': {
    summary: 'End a session. The id may also be `current` or `others`',
    access: 'user',
    evenIfBanned: true,
  },
  'GET /me': {
    summary: 'Ask who you are',
    access: 'anyone',
    evenIfBanned: true,
    answer: z.object({ user: about(z.nullable(user), 'Null for a spectator.') }),
  },
  'PATCH /me': {
    summary: 'Change a guest’s name',
    access: 'user',
    refuses: 'mute',
    body: z.object({ name }, AN_OBJECT),
    answer: z.object({ user }),
  },
  'PUT /me/avatar': {
    summary: 'Choose your avatar',
    access: 'user',
    body: z.object({ avatar: chosenAvatar }, AN_OBJECT),
    answer: z.object({ user }),
  },
  'PUT /me/password': {
    summary: 'Change your password, and end your other sessions',
    access: 'user',
    body: z.object({ current: credential, password: newPassword }, AN_OBJECT),
  },
  'POST /me/recovery-code': {
    summary: 'Replace your recovery code',
    access: 'user',
    body: confirmationRequest,
    status: 201,
    answer: z.object({ recoveryCode: text }),
  },
} satisfies RouteTable;
