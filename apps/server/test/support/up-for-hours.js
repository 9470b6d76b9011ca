// Preloaded into a server, so that a test need not sit out the hour in which it ends no idle session.
const TWO_HOURS_S = 2 * 60 * 60;
const { uptime } = process;

process.uptime = () => uptime() + TWO_HOURS_S;
