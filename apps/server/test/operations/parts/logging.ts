import { findNewestRules } from '@crumbtrail/catalog';
import { waitFor } from '@crumbtrail/testkit/services';
import { account, PASSWORD, trySignIn } from '../../support/accounts';
import { dealToGuests, DRAW } from '../../support/matches';
import { expectProblem, request } from '../../support/visitor';
import { METRICS_TOKEN, scrape, statusOf } from '../support';

export function loggingTests(site) {
  const entries = () =>
    site.server.process.stderr
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));

  it('holds no token, password, seed or card, even when the database rejects rows that hold them', async () => {
    const person = await account(site.server);
    await trySignIn(site.server, person.name, 'a wrong guess at it');
    await statusOf(site.server, `/api/v1/tables/${person.token}?password=${encodeURIComponent(PASSWORD)}`);
    const { match, mover, prompt } = await dealToGuests(site.server);

    // PostgreSQL's error then carries the whole row, and TypeORM's every parameter.
    const tables = ['tables', 'commits'];
    for (const table of tables)
      await site.sql.query(`alter table ${table} add constraint broken check (false) not valid`);
    try {
      expectProblem(await person.call('POST', '/tables', { game: 'popcorn', seats: 2 }), 500, 'internal');
      expect((await mover.send(match, request(prompt, DRAW))).status).toBeGreaterThanOrEqual(500);
    } finally {
      for (const table of tables) await site.sql.query(`alter table ${table} drop constraint broken`);
    }
    const fault = await waitFor('the fault', () => entries().find(({ level }) => level === 'error'));
    expect(fault).toMatchObject({
      message: expect.stringContaining('"broken"'),
      stack: expect.stringMatching(/^\s+at /),
    });
    expect((await scrape(site.server)).crumbtrail_faults_total).toBeGreaterThan(0);
    await waitFor('the last request', () =>
      entries().some(({ route, status }) => /commands/.test(route) && status >= 500),
    );

    const { rows } = await site.sql.query('select seed from matches');
    const { stderr } = site.server.process;
    const secrets = [
      ...[PASSWORD, encodeURIComponent(PASSWORD), 'a wrong guess at it', site.databasePassword, METRICS_TOKEN],
      ...[person.token, person.recoveryCode, mover.token, ...rows.map(({ seed }) => seed)],
    ];
    expect(secrets.filter((secret) => stderr.includes(secret))).toEqual([]);
    // The row itself is left out, and not merely masked.
    expect(stderr).not.toMatch(/Failing row|parameters/);
    const cards = findNewestRules('popcorn').houseCards.map(({ id }) => id);
    const words = new Set(stderr.split(/[^\w-]+/));
    expect(cards.filter((card) => words.has(card))).toEqual([]);
  });

  it('is one JSON object to a line, when that is asked for', async () => {
    await dealToGuests(site.server);
    await waitFor('the last request', () => entries().some(({ route }) => /view$/.test(route)));
    expect(entries().filter(({ time, level, message }) => !(Date.parse(time) && level && message))).toEqual([]);
    expect(entries()).toContainEqual(expect.objectContaining({ method: 'POST', route: '/api/v1/tables', status: 201 }));
  });

  it('is otherwise plain, and silent about requests', () => {
    expect(site.plain.process.stderr).toMatch(/^Opening the database at DATABASE_URL…\n/);
    expect(site.plain.process.stderr).not.toContain('/api/v1');
  });
}
