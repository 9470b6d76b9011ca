export { reportAsHtml } from './html';
export { type Batch, type Outcome, playBatch } from './outcome';
export type { Plan } from './play';
export { reportOf } from './report';
export { Tally } from './tally';
export { reportAsText } from './text';
export { type Estimate, proportion, Ratio } from './estimates';
