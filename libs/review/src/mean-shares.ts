import { itemAt, sum } from '@crumbtrail/engine';

/** Each seat's mean over the worlds, of which there must be at least one. */
export function meanShares(worlds: readonly (readonly number[])[]): number[] {
  return itemAt(worlds, 0).map((_, seat) => sum(worlds.map((shares) => itemAt(shares, seat))) / worlds.length);
}
