export type { BotSearch } from './bot-driver';
export { changedClock, clockFor, friendlyClock, RANKED_CLOCK, rankedClock, type TableClock, untimed } from './clocks';
export {
  attemptsAmong,
  type Cause,
  type Commit,
  eventsSeenBy,
  lastSeqOf,
  loggedEventsOf,
  type MatchHeader,
  type MatchSeat,
  type OutgoingCommit,
  type RefusedAttempt,
} from './commit';
export { finishedMatch, rescuesIn } from './finished';
export { MatchHost } from './host';
export type { Answer, LiveMatch, NodeTrouble } from './live-match';
export { MatchLog } from './log';
export { setsClock } from './prompt-clock';
export { recordOf } from './record';
export type { MatchRequest } from './requests';
export {
  type AttemptCap,
  type DueHeads,
  type Handover,
  type LiveHead,
  type LogLength,
  type MatchStore,
  StoreUnavailable,
} from './store';
export { CLOCK_SKEW_LIMIT_MS, closingTime } from './timing';
export { type VerifyFailure, verifyRecord, verifyRecordWith } from './verify';
export { WallClock } from './wall-clock';
export type { Compression } from './commit-list';
