export { coolingOffUntil, declinerWaitsUntil, LEAVING_REMEMBERED_MS } from './cooling-off';
export {
  decisionOn,
  type FinishedMatch,
  Ledger,
  NO_STANDING,
  PAIR_LIMIT,
  pairIn,
  type RatedSeat,
  rateResult,
  type Standing,
} from './ledger';
export { formGroups } from './matchmaking';
export { isProvisional, shownRating } from './skill';
