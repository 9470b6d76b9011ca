// Preloaded into a server, so that what it makes of old data shows today and not in years to come.
const FIVE_YEARS_MS = 5 * 365 * 24 * 60 * 60 * 1000;
const { now } = Date;
Date.now = () => now() + FIVE_YEARS_MS;
