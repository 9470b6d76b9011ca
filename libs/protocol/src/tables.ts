import * as z from 'zod/mini';
import { type Page, shortId } from './basics';
import { type Clock, clockRequest } from './clock';

const AN_OBJECT = 'must be an object';
export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
const botLevel = z.enum(BOT_LEVELS, 'must be easy, normal or hard');
const botLevels = z.array(botLevel, 'must be a list of levels');

export type BotLevel = z.infer<typeof botLevel>;

/** Public tables are listed. Anyone with its id may see an unlisted one, and only those given its key a private one. */
export const VISIBILITIES = ['public', 'unlisted', 'private'] as const;

export type Visibility = (typeof VISIBILITIES)[number];

const HASH_RULE = 'must be the hash of a card set, or null for the house set';

const settings = z.object(
  {
    game: z.string('must be the id of a game'),
    seats: z.int('must be a whole number'),
    cardSet: z.optional(z.nullable(z.string(HASH_RULE).check(z.regex(/^[0-9a-f]{64}$/, HASH_RULE)))),
    clock: z.optional(clockRequest),
    visibility: z.optional(z.enum(VISIBILITIES, 'must be public, unlisted or private')),
  },
  AN_OBJECT,
);

export const tableRequest = z.object(
  { ...settings.shape, bots: z.optional(botLevels), untimedWhenAlone: z.optional(z.boolean('must be true or false')) },
  AN_OBJECT,
);
export const tableChangeRequest = z.object(z.partial(settings).shape, AN_OBJECT);
export const seatRequest = z.object({ nonce: z.optional(shortId) }, AN_OBJECT);
export const botsRequest = z.object({ levels: botLevels, nonce: z.optional(shortId) }, AN_OBJECT);
export const keyRequest = z.object({ key: shortId }, AN_OBJECT);

export type TableRequest = z.infer<typeof tableRequest>;
export type TableChangeRequest = z.infer<typeof tableChangeRequest>;

export interface Person {
  readonly id: string;
  /** Empty once they have erased themselves. */
  readonly name: string;
  /** Only an account's name is unique, and has a profile. */
  readonly account: boolean;
  readonly bot: null;
}

/** Who sits in a seat: a person, or a bot with a level. */
export type Player =
  Person | { readonly id: null; readonly name: null; readonly account: false; readonly bot: BotLevel };

export interface Table {
  readonly id: string;
  readonly game: string;
  /** The hash of the cards for its next or present match. */
  readonly cardSet: string;
  readonly hasHouseCards: boolean;
  /** The SHA-256 of the secret seed that its next or present match is dealt from. */
  readonly commitment: string;
  /** Null while people gather, before the first match or between two. */
  readonly matchId: string | null;
  readonly lastMatchId: string | null;
  readonly clock: Clock;
  readonly visibility: Visibility;
  /** What lets others into a private table. Only its members are told. */
  readonly key: string | null;
  readonly ranked: boolean;
  /** When a ranked table's ready check ends. */
  readonly readyBy: number | null;
  /** One for each seat, null while it is free. */
  readonly players: readonly ((Player & { readonly ready: boolean }) | null)[];
  /** Those who have asked for a seat in the next match. */
  readonly latecomers: readonly Person[];
  /** Null at a ranked table, and at one that everybody has left. */
  readonly hostSeat: number | null;
  /** The caller's seat. */
  readonly seat: number | null;
  /** Everyone who has finished a match here, most wins first. */
  readonly tally: readonly { readonly person: Person; readonly matches: number; readonly wins: number }[];
}

export interface ListedTable {
  readonly id: string;
  readonly game: string;
  readonly players: readonly (Player | null)[];
}

export interface ListedMatch {
  readonly id: string;
  readonly tableId: string;
  readonly game: string;
  readonly ranked: boolean;
  readonly startedAt: number;
  readonly players: readonly Player[];
  readonly watching: number;
}

export interface Lobby {
  readonly tables: Page<ListedTable>;
  readonly matches: Page<ListedMatch>;
  /** How many are waiting in each game's queue. */
  readonly queues: Readonly<Record<string, number>>;
}
