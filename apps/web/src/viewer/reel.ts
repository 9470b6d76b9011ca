import type { LoadedMatch } from '@crumbtrail/client';
import type { Logged, Remark } from '@crumbtrail/protocol';

/** All that the viewer needs to play a match. */
export interface Reel {
  /** Its `seat` is the one that the viewer opens on. */
  readonly match: LoadedMatch;
  /** The true events, from the first. */
  readonly events: readonly Logged[];
  readonly remarks: readonly Remark[];
  /** True for a match from a file or made in this browser. The server is asked nothing about it, and it has no link. */
  readonly isLocal: boolean;
}
