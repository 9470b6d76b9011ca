import type { Card, CardId } from '@crumbtrail/engine';

export type Kind = 'flavour' | 'vip' | 'attack' | 'defence' | 'action' | 'veto' | 'counter' | 'fusion';

type Power = 'steal' | 'spill' | 'stall' | 'scatter' | 'peek' | 'swap' | 'bounce';

export type Effect =
  Power | 'fill' | 'rare-flavour' | 'salvage' | 'burn' | 'extinguish' | 'deflect' | 'top' | 'dig' | 'sweep';

export interface PopcornCard extends Card {
  readonly kind: Kind;
  readonly points: number;
  readonly effect: Effect | null;
  /** A fusion's two flavours; empty for any other card. */
  readonly recipe: readonly CardId[];
  /** The veto that a counter answers. */
  readonly answers: CardId | null;
  /** Which facts of the card the printed rules give. The others are our own design. */
  readonly fromRulebook: readonly string[];
}

/** P27: what counts towards five different flavours. */
export function countsAsFlavour({ kind, effect }: PopcornCard): boolean {
  return kind === 'flavour' || kind === 'fusion' || effect === 'rare-flavour';
}

/** P9: cards that are played straight into their player's bucket. */
export function fillsOwnBucket({ kind, effect }: PopcornCard): boolean {
  return kind === 'flavour' || effect === 'fill' || effect === 'rare-flavour';
}

export function isReaction({ kind }: PopcornCard): boolean {
  return kind === 'defence' || kind === 'veto' || kind === 'counter';
}
