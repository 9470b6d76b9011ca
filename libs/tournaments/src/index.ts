export { type PairingInput, pairRound } from './pairing';
export { onPodium, PODIUM_RANKS } from './podium';
export { type MatchScore, scoresIn } from './scoring';
export { NO_TOTALS, type Ranked, ranked, seasonTotals, type SeasonTotals, type Totals } from './standings';
