import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, startServer } from '@crumbtrail/testkit/services';
import { signIn } from './accounts';
import { expectCanBeFinished } from './autoplay';
import { NO_LIMITS } from './databases';
import { waitForEvents } from './matches';
import { preloadScript } from './preloads';
import { downloadRecord, expectRecordVerifies } from './records';
import { Visitor } from './visitor';

const RELEASES = join(__dirname, '../releases');

/** What `npm run keep-release` has kept. */
export const releases = readdirSync(RELEASES)
  .filter((name) => /^\d/.test(name))
  .map((version) => {
    const folder = join(RELEASES, version);
    const read = (name) => readFileSync(join(folder, name));
    const [embedded, postgres] = ['embedded.json', 'postgres.json'].map((name) => JSON.parse(read(name)));
    return { version, folder, read, embedded, postgres };
  });

/** `restore` brings a release's database back, and returns the options that start a server on it. */
export function databaseTests({ key, account, answers, signed, unsigned, unfinished }, restore) {
  let server, owner, today;
  beforeAll(async () => {
    server = await startServer({ ...(await restore()), ...NO_LIMITS, preload: [preloadScript('years-later')] });
    owner = new Visitor(server, account.token);
    // Read first, since finishing the unfinished match changes some of them.
    today = [];
    for (const { token, path } of answers) today.push(await new Visitor(server, token).ok('GET', path));
  });
  afterAll(cleanUp);

  it('answers as it did, but for added fields', () => {
    for (const [index, { path, body }] of answers.entries())
      expect({ [path]: today[index] }).toMatchObject({ [path]: body });
  });

  it('takes the same password', async () => {
    expect((await signIn({ server, name: account.name }, account.password)).name).toBe(account.name);
  });

  it('gives the records that it had signed, and signs the others with the same key', async () => {
    for (const { match, signature } of signed)
      expect((await expectRecordVerifies(await downloadRecord(owner, match), key)).signature).toBe(signature);
    for (const match of unsigned) await expectRecordVerifies(await downloadRecord(owner, match), key);
  });

  it('has its unfinished match as it stood, and lets it be finished', async () => {
    const { match, players } = unfinished;
    const people = players.map(({ token }) => new Visitor(server, token));
    const [news] = await waitForEvents(people[0], match, players[0].events.length);
    expect(news.type).toBe('PromptRenewed');
    for (const [index, { view, events }] of players.entries()) {
      expect(await people[index].view(match)).toMatchObject(view);
      expect((await people[index].events(match)).slice(0, events.length)).toMatchObject(events);
    }
    await expectCanBeFinished(people, match);
    await expectRecordVerifies(await downloadRecord(owner, match), key);
  });
}
