export { type Chain, chainAt } from './chain';
export { evidenceOn } from './evidence';
export { findingsFor } from './findings';
export { moveTimesIn } from './move-times';
export { type ConnectionEvidence, type Observation } from './connection-evidence';
