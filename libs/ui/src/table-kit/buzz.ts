import { isOn } from '../controls/preferences';

/** Milliseconds on, off and on again. */
const PATTERNS = { turn: [60], blow: [120, 60, 120] };

/** Desktop browsers have the function too, and nothing for it to shake. */
export function canBuzz(): boolean {
  return 'vibrate' in navigator && matchMedia('(pointer: coarse)').matches;
}

export function buzz(pattern: keyof typeof PATTERNS): void {
  // Before the first tap, a browser refuses and logs an error.
  if (canBuzz() && isOn('buzz') && navigator.userActivation.hasBeenActive) navigator.vibrate(PATTERNS[pattern]);
}
