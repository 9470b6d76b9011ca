import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { waitFor } from '@crumbtrail/testkit/services';
import { playToTheEnd } from '../support/autoplay';
import { guest, Visitor } from '../support/visitor';

const BOT = resolve(__dirname, '../../../../examples/bot.mjs');

export function exampleBotTests(site) {
  async function runBot(...args) {
    const run = promisify(execFile)(process.execPath, [BOT, site.server.origin, ...args], { timeout: 100_000 });
    const { stdout, stderr } = await run;
    expect(stderr).toBe('');
    const [, match] = /^Match (\S+) is over/.exec(stdout);
    return new Visitor(site.server).ok('GET', `/matches/${match}/record`);
  }

  it('plays a match against the site’s bots', async () => {
    const { events, attempts } = await runBot('popcorn');
    expect(events.at(-1).type).toBe('MatchWon');
    expect(attempts).toContainEqual(expect.objectContaining({ seat: 0, outcome: 'accepted' }));
  });

  it('takes a seat at a person’s table, and waits for it to fill', async () => {
    const host = await guest(site.server);
    const { id } = await host.ok('POST', '/tables', { game: 'happy-hour', seats: 3, clock: { botMs: 0 } });
    const playing = runBot('happy-hour', id);
    await waitFor('the bot to sit', async () => (await host.ok('GET', `/tables/${id}`)).players[1]);
    await playToTheEnd([host], (await host.ok('POST', `/tables/${id}/bots`, { levels: ['easy'] })).matchId);
    expect((await playing).events.at(-1).type).toBe('MatchEnded');
  });
}
