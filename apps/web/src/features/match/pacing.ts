import type { Clock } from '@crumbtrail/protocol';

const TAP_GUARD_MS = 350;
const HUMAN_PAUSE_MS = { shortest: 700, longest: 3200 };

/** How long a new prompt ignores taps, which were meant for the one before. At most an eighth of its time. */
export function tapGuardMs(promptMs: number | null): number {
  return Math.min(TAP_GUARD_MS, (promptMs ?? Infinity) / 8);
}

/**
 * How long to wait before passing for a player with nothing to throw. With other people present, an instant pass would
 * reveal that, so the pause is mostly short and sometimes long, like a person's. `random` goes from 0 to 1.
 */
export function passDelayMs({ windowMs }: Clock, people: number, random: number): number {
  if (people < 2) return 0;
  const { shortest, longest } = HUMAN_PAUSE_MS;
  const squeeze = Math.min(1, (0.7 * (windowMs ?? Infinity)) / longest);
  return squeeze * (shortest + (longest - shortest) * random ** 2);
}
