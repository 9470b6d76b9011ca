export { type PairingInput, pairRound } from './pairing';
export { type MatchScore, scoresIn } from './scoring';
export { NO_TOTALS, type Ranked, ranked, seasonTotals, type SeasonTotals, type Totals } from './standings';
