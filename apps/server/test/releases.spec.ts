import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanUp,
  runCrumbtrail,
  startPostgres,
  startServer,
  temporaryFolder,
  unpackFolder,
} from '@crumbtrail/testkit/services';
import { signIn } from './support/accounts';
import { expectCanBeFinished } from './support/autoplay';
import { describeWithPostgres, NO_LIMITS } from './support/databases';
import { eventsOnceThereAre } from './support/matches';
import { download, expectHolds } from './support/records';
import { Visitor } from './support/visitor';

const RELEASES = join(__dirname, 'releases');
const versions = existsSync(RELEASES) ? readdirSync(RELEASES).filter((name) => /^\d/.test(name)) : [];
const env = {
  ...NO_LIMITS.env,
  NODE_OPTIONS: `--require ${JSON.stringify(join(__dirname, 'support/years-later.js'))}`,
};

it('has a release to open, which `npm run keep-release` makes', () => {
  expect(versions).not.toEqual([]);
});

function databaseTests({ key, account, answers, signed, unsigned, unfinished }, restore) {
  let server, owner;
  beforeAll(async () => {
    server = await startServer({ ...(await restore()), env });
    owner = new Visitor(server, account.token);
  });
  afterAll(cleanUp);

  it('answers as it did, but for added fields', async () => {
    for (const { token, path, body } of answers)
      expect({ [path]: await new Visitor(server, token).ok('GET', path) }).toMatchObject({ [path]: body });
  });

  it('takes the same password', async () => {
    expect((await signIn({ server, name: account.name }, account.password)).name).toBe(account.name);
  });

  it('gives the records that it had signed, and signs the others with the same key', async () => {
    for (const { match, signature } of signed)
      expect(expectHolds(await download(owner, match), key).signature).toBe(signature);
    for (const match of unsigned) expectHolds(await download(owner, match), key);
  });

  it('has its unfinished match as it stood, and lets it be finished', async () => {
    const { match, players } = unfinished;
    const people = players.map(({ token }) => new Visitor(server, token));
    const [news] = await eventsOnceThereAre(people[0], match, players[0].events.length);
    expect(news.type).toBe('PromptRenewed');
    for (const [index, { view, events }] of players.entries()) {
      expect(await people[index].view(match)).toMatchObject(view);
      expect((await people[index].events(match)).slice(0, events.length)).toMatchObject(events);
    }
    await expectCanBeFinished(people, match);
    expectHolds(await download(owner, match), key);
  });
}

/** For a release that kept none, one is made now of its database, which that leaves at the release's own schema. */
async function backupIn(folder) {
  const kept = join(folder, 'embedded-backup.gz');
  if (existsSync(kept)) return kept;
  const [data, file] = [temporaryFolder(), join(temporaryFolder(), 'backup')];
  unpackFolder(readFileSync(join(folder, 'embedded.br')), data);
  expect(await runCrumbtrail(['backup', file, '--data', data])).toMatchObject({ status: 0 });
  return file;
}

for (const version of versions) {
  describe(`release ${version}`, () => {
    const folder = join(RELEASES, version);
    const read = (name) => readFileSync(join(folder, name));
    const [embedded, postgres] = ['embedded.json', 'postgres.json'].map((name) => JSON.parse(read(name)));

    it.each(readdirSync(folder).filter((name) => name.endsWith('.record.json')))('%s holds', async (name) => {
      const result = await runCrumbtrail(['verify', name, '--key', embedded.key], { cwd: folder });
      expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining('The record holds.') });
    });

    describe('its embedded database', () =>
      databaseTests(embedded, () => {
        const data = temporaryFolder();
        unpackFolder(read('embedded.br'), data);
        return { args: ['--data', data] };
      }));

    describeWithPostgres('its PostgreSQL database', () =>
      databaseTests(postgres, async () => {
        const { url, query } = await startPostgres();
        await query(read('postgres.sql').toString());
        return { databaseUrl: url };
      }),
    );

    describeWithPostgres('its backup, restored to PostgreSQL', () =>
      databaseTests(embedded, async () => {
        const { url } = await startPostgres();
        const result = await runCrumbtrail(['restore', await backupIn(folder)], { env: { DATABASE_URL: url } });
        expect(result).toMatchObject({ status: 0 });
        return { databaseUrl: url };
      }),
    );
  });
}
