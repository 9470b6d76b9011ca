import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, runCrumbtrail, startServer, temporaryFolder, waitFor } from '@crumbtrail/testkit/services';
import { MODERATED } from '../moderation/support';
import { accounts, rankedMatch, ratingsOf, resultOf } from '../ranked/support';
import { signIn } from '../support/accounts';
import { openTable, startMatch } from '../support/matches';
import { downloadRecord } from '../support/records';
import { request } from '../support/visitor';

// The real server and database, with the game in footrace.ts, through an upgrade to its second version.

const ROOT = join(__dirname, '../../../..');
const game = 'footrace';

let bundle, main, server, admin, people;
const matches = {};
const tables = {};

/** Makes `main` a release whose newest rules have this version. */
function install(newest) {
  writeFileSync(main, `process.env.FOOTRACE_NEWEST = '${newest}';\nrequire('./main.js');\n`);
}

/** Whoever is asked takes the longest stride, so seat 0 finishes first. */
async function play(match, players, turns = Infinity) {
  for (let turn = 0; turn < turns; turn++) {
    const next = await waitFor('a turn or the end', async () => {
      const views = await Promise.all(players.map((player) => player.view(match)));
      const index = views.findIndex(({ legal }) => legal.length > 0);
      return index < 0 ? views[0].prompt === null && 'over' : { player: players[index], ...views[index] };
    });
    if (next === 'over') return;
    await next.player.ok('POST', `/matches/${match}/commands`, request(next.prompt.id, next.legal.at(-1)));
  }
}

async function finishedRanked() {
  const match = await rankedMatch(people, { game });
  await play(match, people);
  await resultOf(people[0], match);
  return match;
}

async function recordFile(match) {
  const file = join(temporaryFolder(), 'record.json');
  writeFileSync(file, await downloadRecord(people[0], match));
  return file;
}

const infoOf = (match) => people[0].ok('GET', `/matches/${match}`);
const cardsOf = async (match) => (await people[0].ok('GET', `/card-sets/${(await infoOf(match)).cardSet}`)).cards;

beforeAll(async () => {
  // Beside dist/server, so that it finds the packages and the pages as that does.
  bundle = mkdtempSync(join(ROOT, 'dist/footrace-'));
  main = join(bundle, 'release.js');
  execFileSync(process.execPath, [join(__dirname, 'build.mjs'), bundle], { cwd: ROOT });

  install(1);
  server = await startServer({ ...MODERATED, main, isClusterMade: true });
  admin = await signIn({ server, name: 'admin' });
  people = await accounts(server, 2);
  const [ann] = people;
  matches.old = await finishedRanked();
  matches.withBot = (await startMatch([ann], { game, bots: ['hard'] })).matchId;
  tables.waiting = await openTable(ann, { game });
  matches.interrupted = await rankedMatch(people, { game });
  await play(matches.interrupted, people, 2);

  install(2);
  await server.restart();
  await play(matches.interrupted, people);
  await resultOf(ann, matches.interrupted);
  matches.new = await finishedRanked();
});

afterAll(async () => {
  await cleanUp();
  rmSync(bundle, { recursive: true, force: true });
});

describe.each([
  { name: 'old', rulesVersion: 1, length: 2, places: [1, 2], chains: 5, shoes: 'clogs', die: expect.any(Number) },
  {
    name: 'interrupted',
    rulesVersion: 1,
    length: 2,
    places: [1, 2],
    chains: 5,
    shoes: 'clogs',
    die: expect.any(Number),
  },
  { name: 'new', rulesVersion: 2, length: 4, places: [2, 1], chains: 3, shoes: 'boots', die: null },
])('the $name match', ({ name, rulesVersion, length, places, chains, shoes, die }) => {
  it(`is played, scored and replayed under version ${rulesVersion}, with its house cards`, async () => {
    const match = matches[name];
    expect(await infoOf(match)).toMatchObject({ rulesVersion });
    expect(await cardsOf(match)).toMatchObject([{ id: shoes }]);
    expect((await resultOf(admin, match)).seats.map(({ place }) => place)).toEqual(places);
    expect((await admin.events(match)).slice(2)).toMatchObject(Array(5).fill({ type: 'Strode', length, die }));
  });

  it('is audited under that version', async () => {
    const audit = await admin.ok('GET', `/matches/${matches[name]}/chains/1`);
    expect(audit).toMatchObject({ chains, match: { rulesVersion } });
  });

  it('has a record that the command verifies', async () => {
    const { status, stdout } = await runCrumbtrail(['verify', await recordFile(matches[name])], { main });
    expect([status, stdout]).toEqual([0, expect.stringContaining('The record holds.')]);
  });
});

it('lets a bot finish a match under the old version', async () => {
  await play(matches.withBot, [people[0]]);
  const strides = (await people[0].events(matches.withBot)).filter(({ seat }) => seat === 1);
  expect(strides.map(({ length }) => length <= 2)).toEqual([true, true]);
});

it('starts a table that was opened before the upgrade with the new rules and house cards', async () => {
  const { matchId, hasHouseCards } = await people[1].ok('POST', `/tables/${tables.waiting.id}/seats`, {});
  expect([hasHouseCards, (await infoOf(matchId)).rulesVersion]).toEqual([true, 2]);
  expect(await cardsOf(matchId)).toMatchObject([{ id: 'boots' }]);
});

it('rebuilds ratings from the logs of both versions', async () => {
  const before = await ratingsOf(people, game);
  const total = (shoes) => before[0].statistics[shoes] + before[1].statistics[shoes];
  expect([total('clogs'), total('boots')]).toEqual([10, 5]);
  await server.kill();
  const rebuild = await runCrumbtrail(['rebuild-ratings', '--data', server.dataFolder], { main });
  await server.restart();
  expect(rebuild).toMatchObject({ status: 0, stdout: 'footrace: rebuilt from 3 ranked matches\n' });
  expect(await ratingsOf(people, game)).toEqual(before);
});

describe('a release that lacks the version', () => {
  const NEEDS = /needs version 2 of the rules of footrace, and this Crumbtrail has only 1\./;
  let file, rebuild;

  beforeAll(async () => {
    file = await recordFile(matches.new);
    await server.kill();
    install(1);
    rebuild = await runCrumbtrail(['rebuild-ratings', '--data', server.dataFolder], { main });
    await server.restart();
  });
  afterAll(async () => {
    install(2);
    await server.restart();
  });

  it('says so when asked for the match, and serves the others', async () => {
    const { status, body } = await admin.call('GET', `/matches/${matches.new}/events?after=0`);
    expect([status, body.detail]).toEqual([500, expect.stringMatching(NEEDS)]);
    expect(await admin.events(matches.old)).toHaveLength(7);
  });

  it('says so when asked to rebuild or to verify', async () => {
    expect(rebuild).toMatchObject({ status: 1, stderr: expect.stringMatching(NEEDS) });
    const verified = await runCrumbtrail(['verify', file], { main });
    expect(verified).toMatchObject({ status: 1, stdout: expect.stringContaining('version is 2, and ours is 1') });
  });
});
