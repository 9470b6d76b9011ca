import type { Game } from '@crumbtrail/engine';
import type { Clock, ClockRequest } from '@crumbtrail/protocol';

/** A table's clock. Without `sealed`, the deal settles that by the number of people. */
export type TableClock = Omit<Clock, 'sealed'> & { readonly sealed?: boolean };

const BOT_MS = 1300;

const FRIENDLY_CLOCK: TableClock = { moveMs: 90_000, windowMs: 5000, quickMs: 2500, botMs: BOT_MS };
export const RANKED_CLOCK: Clock = {
  ...{ moveMs: 15_000, bankMs: 60_000, windowMs: 4000, quickMs: 2000 },
  ...{ sealed: true, botMs: BOT_MS },
};

/** With no quick windows and no bank to make up for them, the times that a request leaves out are longer. */
const PLAIN_TIMES = { friendly: { moveMs: 90_000, windowMs: 6000 }, ranked: { moveMs: 30_000, windowMs: 4000 } };

export function friendlyClock(request: ClockRequest = {}): TableClock {
  return changedClock(setsTimes(request) ? { ...FRIENDLY_CLOCK, ...PLAIN_TIMES.friendly } : FRIENDLY_CLOCK, request);
}

/** Whatever the request says, its prompts are timed and its windows sealed. */
export function rankedClock({ moveMs, windowMs, ...rest }: ClockRequest = {}, clock: TableClock = RANKED_CLOCK): Clock {
  const request = { ...rest, ...(moveMs && { moveMs }), ...(windowMs && { windowMs }) };
  const base =
    setsTimes(request) && clock.moveMs === RANKED_CLOCK.moveMs && clock.bankMs
      ? { ...clock, ...PLAIN_TIMES.ranked }
      : clock;
  return { ...changedClock(base, request), sealed: true };
}

/** A request that sets `moveMs` or `windowMs` gets quick windows and a bank only if it sets those too. */
export function changedClock(clock: TableClock, request: ClockRequest = {}): TableClock {
  const kept = setsTimes(request) ? { quickMs: null, bankMs: null } : {};
  const { quickMs, bankMs, botMs, ...rest } = { ...clock, ...kept, ...request };
  return {
    ...rest,
    ...(quickMs ? { quickMs } : {}),
    ...(bankMs ? { bankMs } : {}),
    // Bots pause for at most half a window.
    botMs: Math.min(botMs, Math.floor((rest.windowMs ?? Infinity) / 2)),
  };
}

/** Open windows show who holds a reaction, so timed ones are sealed wherever somebody could learn from that. */
export function clockFor(clock: TableClock, people: number): Clock {
  return { ...clock, sealed: clock.sealed ?? (people >= 2 && clock.windowMs !== null) };
}

/** The clock for one person alone with bots: no deadlines, and short bot pauses. */
export function untimed({ botMs }: TableClock, { briskBotMs = Infinity }: Game): Clock {
  return { moveMs: null, windowMs: null, sealed: false, botMs: Math.min(botMs, briskBotMs) };
}

function setsTimes({ moveMs, windowMs }: ClockRequest): boolean {
  return moveMs !== undefined || windowMs !== undefined;
}
