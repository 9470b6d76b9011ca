export { coolingOffUntil, declinerWaitsUntil, LEAVING_REMEMBERED_MS } from './cooling-off';
export { CAP_PERIOD_MS, companyIn } from './daily-cap';
export {
  decisionOn,
  type FinishedMatch,
  Ledger,
  NO_STANDING,
  type RatedSeat,
  rateResult,
  skillsIn,
  type Standing,
} from './ledger';
export { formGroups, IDEAL_SEATS } from './matchmaking';
export { isProvisional, shownRating, type Skill } from './skill';
export { type PastResult, type SkillPair, type VoidEffects, voidEffects } from './void-effects';
