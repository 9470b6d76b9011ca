// Preloaded into a command, so that a test need not sit out the 20 s that it gives a stop.
const LONGEST_STOP_MS = 20_000;
const { setTimeout } = globalThis;

globalThis.setTimeout = (act, ms, ...rest) => setTimeout(act, ms === LONGEST_STOP_MS ? 200 : ms, ...rest);
