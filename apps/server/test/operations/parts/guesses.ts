import { createHash } from 'node:crypto';
import { account, PASSWORD, trySignIn } from '../../support/accounts';
import { expectProblem, Visitor } from '../../support/visitor';
import { scrape, seenFrom, times } from '../support';

const countOf = (answers, status) => answers.filter((answer) => answer.status === status).length;

/** With no proxy's header, both nodes see the same address. */
export function guessTests(site) {
  const wrongCode = (server, { name }) =>
    new Visitor(server).call('POST', '/recoveries', { name, code: 'x', password: PASSWORD });
  const letPass = (ms) => site.sql.query('update guess_buckets set at = at - $1', [ms]);
  const stepClockBack = () => site.sql.query('update guess_buckets set at = at + 3600000');
  afterEach(() => site.sql.query('delete from guess_buckets'));

  it('are counted on both nodes together, even in a burst, and do not shut out the owner elsewhere', async () => {
    const owner = await account(site.server);
    const answers = await times(120, (index) => {
      const node = index % 2 ? site.server : site.plain;
      return index % 4 < 2 ? trySignIn(node, owner.name, 'wrong') : wrongCode(node, owner);
    });
    expect([countOf(answers, 401), countOf(answers, 429)]).toEqual([10, 110]);
    expect((await scrape(site.server))['crumbtrail_limited_total{limit="guessesByNameAndAddress"}']).toBeGreaterThan(0);
    expectProblem(await trySignIn(site.plain, owner.name), 429, 'rate-limited');
    expect((await trySignIn(seenFrom(site.server), owner.name)).status).toBe(201);

    await letPass(30_000);
    for (const node of [site.server, site.plain]) expect((await trySignIn(node, owner.name)).status).toBe(201);
  });

  it('at one name from many addresses shut the other node too, for no longer after a step back of the clock', async () => {
    const owner = await account(site.server);
    const answers = [];
    while (countOf(answers, 429) === 0 && answers.length < 200) {
      const node = seenFrom(site.server);
      answers.push(...(await times(10, () => wrongCode(node, owner))));
    }
    expect(countOf(answers, 401)).toBeGreaterThanOrEqual(100);
    await stepClockBack();
    const refused = await trySignIn(site.plain, owner.name);
    expectProblem(refused, 429, 'rate-limited');
    await letPass(refused.body.retryAfterMs);
    expect((await trySignIn(site.plain, owner.name)).status).toBe(201);
  });

  it('are stored with no name or address, under a key that the nodes agree on again if it is lost', async () => {
    const owner = await account(site.server);
    const stored = async () => (await site.sql.query('select * from guess_buckets')).rows;
    await site.sql.query('delete from guess_buckets');
    await wrongCode(site.server, owner);
    expect(await stored()).toHaveLength(3);
    const name = owner.name.toLowerCase();
    for (const text of [name, '127.0.0.1', createHash('sha256').update(`name ${name}`).digest('base64url')])
      expect(JSON.stringify(await stored())).not.toContain(text);

    await site.sql.query('delete from guess_key');
    await Promise.all([site.server, site.plain].map((node) => wrongCode(node, owner)));
    expect(await stored()).toHaveLength(6);
  });
}
