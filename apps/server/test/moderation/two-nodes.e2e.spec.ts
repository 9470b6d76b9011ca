import { SESSION_ENDED } from '@crumbtrail/protocol';
import { cleanUp, startDatabaseProxy, startPostgres, startServer, waitFor } from '@crumbtrail/testkit/services';
import { Client } from 'pg';
import { admissionTests } from '../hosting/admission';
import { memberTests } from '../hosting/members';
import { settingsTests } from '../hosting/settings';
import { storedTests } from '../hosting/stored';
import { idleGuestTests } from '../people/idle-guests';
import { peopleOnTwoNodesTests } from '../people/two-nodes';
import { account, PASSWORD } from '../support/accounts';
import { deal, startMatch } from '../support/matches';
import { expectProblem, guest, guests, Visitor } from '../support/visitor';
import { tournamentsOnTwoNodesTests } from '../tournaments/parts/two-nodes';
import { faultTests } from './parts/faults';
import { rescueTests } from './parts/rescues';
import { storedHashTests } from './parts/shared-use';
import { voidTests } from './parts/voids';
import {
  disputedByGuests,
  judge,
  listedAmong,
  MODERATED,
  sanction,
  seqsOfTurns,
  useStaff,
  WITH_LIMITS,
} from './support';

describe('moderation on two nodes', () => {
  const site = {
    untilWaiting: (count) =>
      waitFor(`${count} to wait for a lock`, async () => {
        return (await site.postgres.query('select from pg_locks where not granted')).length >= count;
      }),
    async holding(lock, work) {
      const client = new Client(site.postgres.url);
      await client.connect();
      try {
        await client.query(`begin; ${lock}`);
        await work();
      } finally {
        await client.end();
      }
    },
  };
  beforeAll(async () => {
    site.postgres = await startPostgres();
    site.proxy = await startDatabaseProxy(site.postgres);
    // They start together, and so race to make the admin. Only the second has limits.
    [site.server, site.second] = await Promise.all([
      startServer({ ...MODERATED, databaseUrl: site.postgres.url }),
      startServer({ ...WITH_LIMITS, databaseUrl: site.proxy.url }),
    ]);
  });
  useStaff(site);
  beforeEach(() => site.second.restartIfStopped());
  afterAll(async () => {
    site.proxy?.close();
    await cleanUp();
  });

  describe('the site’s settings', () => settingsTests(site));
  describe('admission', () => admissionTests(site));
  describe('members', () => memberTests(site));
  describe('what a host keeps', () => storedTests(site));
  describe('idle guests', () => idleGuestTests(site));

  it('prints no link for an admin when it is given the admin’s password', () => {
    for (const node of [site.server, site.second]) expect(node.process.stdout).not.toContain('/setup/');
  });

  it('closes a banned person’s socket on the other node', async () => {
    const person = await guest(site.second);
    const socket = await person.follow('me');
    await sanction(site.moderator, 'ban', person);
    expect(await socket.closed()).toBe(SESSION_ENDED);
  });

  it('hides a message on the other node, and gives a guest’s seat to their account there', async () => {
    const [[reader, lout], owner] = await Promise.all([guests(site.server, 2), account(site.server)]);
    const { id: table, matchId } = await startMatch([reader, lout]);
    const view = await lout.at(site.second).view(matchId);
    const socket = await reader.at(site.second).follow('chat', { table });
    const { id: message } = await lout.ok('POST', `/tables/${table}/chat`, { text: 'rude' });
    await socket.until('chat', ({ messages }) => messages.length === 1);
    await site.moderator.ok('POST', '/measures', { kind: 'hide', user: lout.id, table, message });
    await socket.until('chat', ({ messages }) => messages.length === 0);

    const { token } = await lout.ok('POST', '/sessions', { name: owner.name, password: PASSWORD });
    expect(await new Visitor(site.second, token).view(matchId)).toEqual(view);
  });

  it('takes three disputes a match and ten open ones from a player, even in a burst', async () => {
    const people = await guests(site.second, 2);
    const file = (match, seq) => people[0].call('POST', `/matches/${match}/disputes`, { seq, text: '' });
    const taken = [];
    for (let count = 0; count < 4; count++) {
      const { match } = await deal(people);
      const [last, ...seqs] = await seqsOfTurns(people, match, 6);
      const answers = await Promise.all(seqs.map((seq) => file(match, seq)));
      taken.push(answers.filter(({ status }) => status === 201).length);
      expectProblem(await file(match, last), 429, 'rate-limited');
    }
    expect(taken).toEqual([3, 3, 3, 1]);
  });

  it('lets a claim lapse', async () => {
    const { id } = await disputedByGuests(site.server);
    await site.admin.at(site.second).ok('POST', `/disputes/${id}/claim`);
    expectProblem(await judge(site.moderator, id), 409, 'claimed');
    await site.postgres.query('update disputes set claimed_until = claimed_until - 15 * 60000 where id = $1', [id]);
    expect((await judge(site.moderator, id)).status).toBe(200);
  });

  it('keeps the queue open when one match in it cannot be read', async () => {
    const [broken, sound] = [await disputedByGuests(site.server), await disputedByGuests(site.server)];
    await site.postgres.query('update matches set rules_version = 0 where id = $1', [broken.match]);
    expect(await listedAmong([broken.id, sound.id], site.moderator)).toHaveLength(2);
  });

  describe('the evidence', () => rescueTests(site));
  describe('people', () => peopleOnTwoNodesTests(site));
  describe('the hashes of browsers and addresses', () => storedHashTests(site));
  describe('a void', () => voidTests(site));
  describe('tournaments', () => tournamentsOnTwoNodesTests(site));
  describe('the server’s faults', () => faultTests(site));
});
