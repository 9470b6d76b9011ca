import { type Chance, chanceFrom, itemAt } from '@crumbtrail/engine';

/** Luck for a match in this browser. Unlike most of `crypto`, this needs no HTTPS. */
export function freshChance(): Chance {
  return chanceFrom(() => itemAt([...crypto.getRandomValues(new Uint32Array(1))], 0));
}
