import * as z from 'zod/mini';
import { AN_OBJECT, optionalFlag, shortId, wholeNumber } from './fields';
import { commandRequest } from './matches';
import { screenKey } from './tables';

const match = z.object({ match: shortId }, AN_OBJECT);
const table = z.object({ table: shortId }, AN_OBJECT);
const tournament = z.object({ tournament: shortId }, AN_OBJECT);

/** The `data` of each frame that a client may send. */
export const clientFrames = {
  watch: z.object(
    {
      match: shortId,
      after: wholeNumber(0, Number.MAX_SAFE_INTEGER),
      legal: optionalFlag,
      brief: optionalFlag,
      screenKey,
    },
    AN_OBJECT,
  ),
  unwatch: match,
  command: z.object({ match: shortId, ...commandRequest.shape }, AN_OBJECT),
  'watch-table': z.object({ table: shortId, screenKey }, AN_OBJECT),
  'unwatch-table': table,
  'watch-remarks': match,
  'unwatch-remarks': match,
  'watch-chat': table,
  'unwatch-chat': table,
  'watch-audience': match,
  'unwatch-audience': match,
  'watch-audience-chat': match,
  'unwatch-audience-chat': match,
  'watch-result': match,
  'unwatch-result': match,
  'watch-tournament': tournament,
  'unwatch-tournament': tournament,
  'watch-lobby': z.unknown(),
  'unwatch-lobby': z.unknown(),
  'watch-online': z.unknown(),
  'unwatch-online': z.unknown(),
  'watch-me': z.unknown(),
  'unwatch-me': z.unknown(),
  'watch-site': z.unknown(),
  'unwatch-site': z.unknown(),
  ping: z.unknown(),
};

export type ClientFrames = { [Event in keyof typeof clientFrames]: z.infer<(typeof clientFrames)[Event]> };
