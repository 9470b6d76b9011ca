export { type Chances, chancesIn, publicChances } from './chances';
export { type Choice, choicesIn } from './choices';
export { type Decision, decisionsOf } from './decisions';
export { luckIn } from './luck';
export type { ReviewedMatch } from './steps';
export { costliest, type ResultParts, resultParts, type TurningPoint, turningPoints } from './summary';
export { type Conduct, CONDUCT_VERSION, conductOf } from './conduct';
export { FEWEST_MATCHES, FEWEST_SEATS, type SharedMatch, SUSPECT_SCORE, teamingIn } from './teaming';
