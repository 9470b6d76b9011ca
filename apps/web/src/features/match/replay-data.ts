import type { Logged, Remark } from '@crumbtrail/protocol';
import type { MatchWithUi } from '../../shared/games/match-with-ui';

/** The input of the replay viewer. */
export interface ReplayData {
  /** Its `seat` is the one that the viewer opens on. */
  readonly match: MatchWithUi;
  /** The true events, from the first. */
  readonly events: readonly Logged[];
  readonly remarks: readonly Remark[];
  /** True for a match from a file or made in this browser. The server is asked nothing about it, and it has no link. */
  readonly isLocal: boolean;
}
