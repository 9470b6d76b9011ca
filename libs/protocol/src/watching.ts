import type { Seat } from '@crumbtrail/engine';
import * as z from 'zod/mini';
import type { ListedMatch } from './tables';

const TIME_RULE = 'must be milliseconds since 1970';
const time = z.pipe(z.string(TIME_RULE).check(z.regex(/^\d{1,15}$/, TIME_RULE)), z.transform(Number));

/** As it is written in an address. `from` and `to` bound a match's start, and `to` is not included. */
export const archiveQuery = z.object({
  player: z.optional(z.string('must be a name')),
  game: z.optional(z.string('must be the id of a game')),
  ranked: z.optional(z.stringbool({ truthy: ['true'], falsy: ['false'], error: 'must be true or false' })),
  from: z.optional(time),
  to: z.optional(time),
});

export type ArchiveFilter = z.infer<typeof archiveQuery>;

export interface ArchivedMatch extends Omit<ListedMatch, 'watching'> {
  readonly endedAt: number;
  readonly winners: readonly Seat[];
}

/** What to show someone who only wants to watch. */
export interface Featured {
  readonly live: ListedMatch | null;
  /** Ids of public matches that were lately played to a win, newest first. */
  readonly recent: readonly string[];
}
