import type { Seat } from '@crumbtrail/engine';
import type { OpenPrompt } from '@crumbtrail/protocol';
import type { Controls, Reserve } from '@crumbtrail/ui';

interface Asking {
  readonly prompt: OpenPrompt | null;
  /** The prompt's own time, before any bank. */
  readonly timeMs: number | null;
  readonly waiting: readonly Seat[];
}

/** The prompt's countdown and each seat's bank. A viewer who is asked counts down their own time, which may be less than a rival's. */
export function countdownsFor(
  { prompt, timeMs, waiting }: Asking,
  viewer: Seat | null,
  serverNow: () => number,
): Pick<Controls, 'countdown' | 'banks'> {
  const { deadline = null, bank: { leftMs, from } = { leftMs: [], from: null } } = prompt ?? {};
  const banks = leftMs.map((totalMs, seat): Reserve => {
    const isWaitedOn = from !== null && waiting.includes(seat);
    const msLeft = (): number => (isWaitedOn ? Math.max(0, totalMs - Math.max(0, serverNow() - from)) : totalMs);
    return { totalMs, isWaitedOn, msLeft };
  });
  if (deadline === null || timeMs === null) return { countdown: null, banks };
  if (from === null) return { countdown: { totalMs: timeMs, msLeft: () => deadline - serverNow() }, banks };
  const own = banks[viewer ?? -1];
  const reserveMs = own?.isWaitedOn ? own.totalMs : deadline - from;
  return { countdown: { totalMs: timeMs, reserveMs, msLeft: () => from + reserveMs - serverNow() }, banks };
}
