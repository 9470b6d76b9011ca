import * as z from 'zod/mini';
import { shortId } from './basics';
import { type Clock, clockRequest } from './clock';

const botLevel = z.enum(['easy', 'normal', 'hard'], 'must be easy, normal or hard');
const botLevels = z.array(botLevel, 'must be a list of levels');

export type BotLevel = z.infer<typeof botLevel>;

export const tableRequest = z.object(
  {
    game: z.string('must be the id of a game'),
    seats: z.int('must be a whole number'),
    bots: z.optional(botLevels),
    clock: z.optional(clockRequest),
    untimedWhenAlone: z.optional(z.boolean('must be true or false')),
  },
  'must be an object',
);

export type TableRequest = z.infer<typeof tableRequest>;

export const seatRequest = z.object({ nonce: z.optional(shortId) }, 'must be an object');

export const botsRequest = z.object({ levels: botLevels, nonce: z.optional(shortId) }, 'must be an object');

/** Who sits in a seat: a person with a name, or a bot with a level. */
export type Player = { readonly name: string; readonly bot: null } | { readonly name: null; readonly bot: BotLevel };

export interface Table {
  readonly id: string;
  readonly game: string;
  /** The SHA-256 of the secret seed that the match will be dealt from. */
  readonly commitment: string;
  readonly matchId: string | null;
  readonly clock: Clock;
  /** One for each seat, null while it is free. */
  readonly players: readonly (Player | null)[];
  readonly hostSeat: number;
  /** The caller's seat. */
  readonly seat: number | null;
  /** The table at which this one's players meet again. Only they are told. */
  readonly rematchId: string | null;
}
