// Preloaded into a server, so that a test need not wait most of a second for each of the webhook's messages.
const TRACKING_INTERVAL_MS = 900;
const { setTimeout } = globalThis;

globalThis.setTimeout = (act, ms, ...rest) => setTimeout(act, ms === TRACKING_INTERVAL_MS ? 80 : ms, ...rest);
