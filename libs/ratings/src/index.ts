export { coolingOffUntil, LEAVING_REMEMBERED_MS } from './cooling-off';
export {
  enterResult,
  type FinishedMatch,
  Ledger,
  NO_STANDING,
  pairIn,
  PAIR_LIMIT,
  type RatedSeat,
  type Standing,
} from './ledger';
export { formGroups } from './matchmaking';
export { isProvisional, shownRating } from './skill';
