import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { cleanUp, startServer, waitFor } from '@crumbtrail/testkit/services';
import { tableFoundFor } from '../ranked/support';
import { signedIn, Visitor } from '../support/visitor';
import { judge } from './support';

/** The demo plays on the real clock, with real deals. */
const PATIENCE_MS = 240_000;

jest.setTimeout(PATIENCE_MS + 60_000);
afterAll(cleanUp);

/** It dismisses other disputes, so that the demo stages a race again if a busy machine spoiled one. */
async function lostRaceSeenBy(moderator) {
  await sleep(250);
  for (const { id, seat } of (await moderator.ok('GET', '/disputes')).disputes) {
    const { findings } = await moderator.ok('GET', `/disputes/${id}`);
    const race = findings.find((finding) => finding.kind === 'lost-race' && finding.seat === seat);
    if (race) return race;
    await judge(moderator, id);
  }
  return null;
}

it('serve --demo fills a folder of its own by playing, seats a visitor, and stops cleanly', async () => {
  // It would not start if it so much as read this.
  const server = await startServer({ args: ['--demo'], databaseUrl: 'not a database' });
  const stranger = new Visitor(server);
  expect(readdirSync(server.dataFolder)).toEqual(['demo']);
  expect(await stranger.ok('GET', '/site')).toMatchObject({ demo: true });

  const visitor = signedIn(server, await stranger.ok('POST', '/demo/visitors'));
  await visitor.ok('POST', '/queue', { game: 'popcorn' });
  const table = await tableFoundFor(visitor);
  const { players } = await visitor.ok('POST', `/tables/${table}/seats`);
  expect(players.filter(({ id }) => id !== visitor.id)).toMatchObject(
    Array(3).fill({ name: expect.stringMatching(/ Demo/) }),
  );
  await waitFor('the deal', async () => (await visitor.ok('GET', `/tables/${table}`)).matchId);

  const race = await waitFor('a dispute of a lost race', () => lostRaceSeenBy(visitor), PATIENCE_MS);
  expect(race).toMatchObject({ marginMs: expect.any(Number), rival: { seat: expect.any(Number) } });

  expect(await server.process.end('SIGTERM')).toBe(0);
  expect(server.process.stderr).not.toMatch(/^\s+at |Error/m);
});
