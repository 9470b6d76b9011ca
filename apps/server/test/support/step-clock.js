// Preloaded into a server. Its wall clock is off by the milliseconds that the file CLOCK_OFFSET_FILE holds.
const { readFileSync } = require('node:fs');

const { now } = Date;
Date.now = () => now() + Number(readFileSync(process.env.CLOCK_OFFSET_FILE, 'utf8'));
