import type { Refusal } from '@crumbtrail/engine';

// What a match refuses, whatever its game would say.

export const SEALED: Refusal = { rule: 'sealed', reason: 'sealed-window' };
export const PAUSED: Refusal = { rule: 'paused', reason: 'match-paused' };
export const LEFT: Refusal = { rule: 'left', reason: 'seat-left' };
export const RANKED: Refusal = { rule: 'ranked', reason: 'not-in-ranked-play' };
