import { cleanUp, startDatabaseProxy, startPostgres, startServer, waitFor } from '@crumbtrail/testkit/services';
import { Client } from 'pg';
import { account, trySignIn } from './support/accounts';
import { expectCanBeFinished } from './support/autoplay';
import { abandon, dealToGuests, DRAW, openTable, untilResultRecorded } from './support/matches';
import { CHEAP_HASHES } from './support/preloads';
import { expectProblem, guest, request } from './support/visitor';

describe('a node under its default limits', () => {
  let postgres, proxy, server, ada;
  beforeAll(async () => {
    postgres = await startPostgres();
    proxy = await startDatabaseProxy(postgres);
    server = await startServer({ ...CHEAP_HASHES, databaseUrl: proxy.url });
    // Made first, since a later test can leave a read-only connection in the pool, which costs one write a 503.
    ada = await account(server);
  });
  afterAll(async () => {
    proxy?.close();
    await cleanUp();
  });

  const untilAnswered = (what, call) => waitFor(what, async () => (await call()).status < 300);
  const waitingOnLocks = async () => (await postgres.query('select from pg_locks where not granted')).length;

  it('serves again after its open connections go silent, though they held locks or waited for them', async () => {
    const { match, mover, people, prompt } = await dealToGuests(server);
    const host = await guest(server);
    const [held, awaited] = [await openTable(host), await openTable(host)];
    const blockers = await Promise.all(
      [held, awaited].map(async ({ id }) => {
        const blocker = new Client(postgres.url);
        await blocker.connect();
        await blocker.query(`begin; select from tables where id = '${id}' for update`);
        return blocker;
      }),
    );
    const resize = ({ id }) => host.call('PATCH', `/tables/${id}`, { seats: 3 });
    const cutShort = [resize(held), resize(awaited)];
    await waitFor('both changes to wait', async () => (await waitingOnLocks()) === 2);
    proxy.silenceOpenConnections();
    // The silent session now gets this lock, and nobody is left to end its transaction.
    await blockers[0].end();

    const draw = request(prompt, DRAW);
    await untilAnswered('the move to be taken', () => mover.send(match, draw));
    for (const answer of await Promise.all(cutShort)) expectProblem(answer, 503, 'unavailable');
    await waitFor('the abandoned query to be cancelled', async () => (await waitingOnLocks()) === 0);
    await blockers[1].end();
    for (const table of [held, awaited]) await untilAnswered('the table to be free', () => resize(table));
    await expectCanBeFinished(people, match);
  });

  it('leaves connections that can no longer write, and is not stopped by that for good', async () => {
    const { match, mover, prompt } = await dealToGuests(server);
    const setReadOnly = (value) =>
      postgres.query(`begin read write; alter database postgres set default_transaction_read_only = ${value}; commit`);
    await setReadOnly('on');
    await postgres.restart();
    await untilAnswered('reads to work', () => mover.call('GET', `/matches/${match}/view`));
    const draw = request(prompt, DRAW);
    expectProblem(await mover.send(match, draw), 503, 'unavailable');
    // Sessions that are open stay read-only, as those to a demoted primary do.
    await setReadOnly('off');
    await untilAnswered('the move to be taken', () => mover.send(match, draw));
    await untilAnswered('a guest to be made', () => mover.call('POST', '/guests', { name: 'Ada' }));
  });

  it('charges no guess to those who sign in during an outage', async () => {
    await postgres.crash();
    for (let count = 0; count < 12; count++) expectProblem(await trySignIn(server, ada.name), 503, 'unavailable');
    await postgres.restart();
    const answer = await waitFor('an answer', () =>
      trySignIn(server, ada.name).then((got) => got.status !== 503 && got),
    );
    expect(answer.status).toBe(201);
  });

  it('logs an error in the schema with its stack, and records a match’s result once that is fixed', async () => {
    const { match, mover, people, prompt } = await dealToGuests(server);
    await postgres.query('alter table refused_attempts rename column rule to gone');
    expectProblem(await mover.send(match, request(`${prompt}0`, DRAW)), 500, 'internal');
    await waitFor('the error and its stack', () => /column "rule" .*does not exist\n +at /.test(server.process.stderr));
    await postgres.query('alter table refused_attempts rename column gone to rule');

    await postgres.query('alter table match_seats add constraint for_now check (place is null) not valid');
    await abandon(people, match);
    await waitFor('settling to fail', () => server.process.stderr.includes('for_now'));
    await postgres.query('alter table match_seats drop constraint for_now');
    await untilResultRecorded(mover, match);
  });
});
