const TAP_GUARD_MS = 350;

/** How long a new prompt ignores taps, which were meant for the one before. At most an eighth of its time. */
export function tapGuardMs(promptMs: number | null): number {
  return Math.min(TAP_GUARD_MS, (promptMs ?? Infinity) / 8);
}
