import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, startServer, temporaryFolder, waitFor } from '@crumbtrail/testkit/services';
import { account } from './support/accounts';
import { dealToGuests, openTable, startMatch } from './support/matches';
import { CHEAP_HASHES, preloadScript } from './support/preloads';
import { guest, guests } from './support/visitor';

const HOUR = 3_600_000;

let server, offsetFile;
let offset = 0;

function step(ms) {
  writeFileSync(`${offsetFile}.new`, String((offset += ms)));
  renameSync(`${offsetFile}.new`, offsetFile);
}

beforeAll(async () => {
  offsetFile = join(temporaryFolder(), 'offset');
  step(0);
  const preload = [preloadScript('step-clock'), ...CHEAP_HASHES.preload];
  server = await startServer({ preload, env: { CLOCK_OFFSET_FILE: offsetFile }, isClusterMade: true });
});
afterAll(cleanUp);

/** It is over in two seconds, so it may have no prompt left for `deal` to read. */
async function startHurried() {
  const people = await guests(server, 2);
  const { matchId } = await startMatch(people, { clock: { moveMs: 300, windowMs: 50 } });
  return { match: matchId, player: people[0] };
}

/** With nobody playing, only the clock can end it. */
async function expectRunsOut({ match, player }) {
  await waitFor('the match to run out', async () => (await player.view(match)).prompt === null);
  expect((await player.call('GET', `/matches/${match}/record`)).status).toBe(200);
}

it('limits nobody after a step back, and keeps the clocks and the queue going', async () => {
  const people = await Promise.all([1, 2, 3, 4].map(() => account(server)));
  const timed = await startHurried();
  step(-HOUR);
  for (const person of people) await person.ok('POST', '/queue', { game: 'popcorn' });
  await waitFor('a table', async () => (await people[0].ok('GET', '/queue')).tableId);
  await guest(server);
  await expectRunsOut(timed);
  for (const person of people) await person.ok('DELETE', '/queue');
});

it('ends no match, table or ready check after a step forward', async () => {
  const people = await Promise.all([1, 2, 3, 4].map(() => account(server)));
  const [untimed, table] = [await dealToGuests(server), await openTable(people[0])];
  for (const person of people) await person.ok('POST', '/queue', { game: 'happy-hour' });
  const tableId = await waitFor('a table', async () => (await people[0].ok('GET', '/queue')).tableId);
  step(25 * HOUR);
  // Long enough for the sweep and the queue to have come round.
  await expectRunsOut(await startHurried());
  expect((await people[0].ok('GET', '/queue')).tableId).toBe(tableId);
  expect((await untimed.mover.view(untimed.match)).prompt).not.toBeNull();
  expect((await people[0].call('GET', `/tables/${table.id}`)).status).toBe(200);
});
