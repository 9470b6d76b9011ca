import type { Clock } from '@crumbtrail/protocol';

const SETTLING_MS = 350;
const HUMAN_PAUSE_MS = { shortest: 700, longest: 3200 };

/** How long a new prompt ignores taps, which were meant for the one before. It never takes much of a short clock. */
export function settlingMs(promptMs: number | null): number {
  return Math.min(SETTLING_MS, (promptMs ?? Infinity) / 8);
}

/**
 * How long to wait before passing for a player with nothing to throw. With other people present, a prompt pass would
 * tell them so; the pause is mostly short and sometimes long, as a person's is. `luck` goes from 0 to 1.
 */
export function passDelayMs({ windowMs }: Clock, people: number, luck: number): number {
  if (people < 2) return 0;
  const { shortest, longest } = HUMAN_PAUSE_MS;
  const squeeze = Math.min(1, (0.7 * (windowMs ?? Infinity)) / longest);
  return squeeze * (shortest + (longest - shortest) * luck ** 2);
}
