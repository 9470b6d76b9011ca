import type { Refusal } from '@crumbtrail/engine';

// The match's own refusals, which apply in every game.

export const SEALED: Refusal = { rule: 'sealed', reason: 'sealed-window' };
export const PAUSED: Refusal = { rule: 'paused', reason: 'match-paused' };
export const LEFT: Refusal = { rule: 'left', reason: 'seat-left' };
export const RANKED: Refusal = { rule: 'ranked', reason: 'not-in-ranked-play' };
export const TOURNAMENT: Refusal = { rule: 'tournament', reason: 'not-in-a-tournament' };
