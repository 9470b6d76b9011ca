import { MAX_BLOCKS } from '@crumbtrail/protocol';
import { waitFor } from '@crumbtrail/testkit/services';
import { Client } from 'pg';
import { OnlineStore } from '../../src/features/online/online.store';
import { accounts } from '../ranked/support';
import { PASSWORD } from '../support/accounts';
import { openTable } from '../support/matches';
import { expectProblem, Visitor } from '../support/visitor';
import { block, invitationsOf, invite, listed, untilInvitations, untilListed, untilUnlisted } from './support';

/** Only `site.second` has limits, and it is started again before each test. */
export function peopleOnTwoNodesTests(site) {
  it('are listed by each node, through a loss of the rows, until their last socket’s node is killed', async () => {
    const [ada, bea] = await accounts(site.server, 2);
    const watcher = await new Visitor(site.server).follow('online');
    const has = ({ players }, { name }) => players.some((player) => player.name === name);
    const [near] = await Promise.all([ada, bea, ada.at(site.second), bea.at(site.second)].map((one) => one.connect()));
    await untilListed(site.second, ada);
    near.wire.close();
    await near.closed();
    await site.postgres.query('truncate online_accounts');
    await waitFor('both nodes to write again', async () => {
      return (
        (await site.postgres.query('select from online_accounts where user_id = any($1)', [[ada.id, bea.id]]))
          .length === 3
      );
    });
    await watcher.until('online', (frame) => has(frame, ada) && has(frame, bea));

    await site.second.kill();
    await watcher.until('online', (frame) => !has(frame, ada));
    await untilUnlisted(site.server, ada);
    expect(await listed(site.server, bea)).toBeDefined();
  });

  it('are read in a crowd with no step repeated for each of them', async () => {
    const CROWD = 3000;
    await openTable((await accounts(site.server, 1))[0], { visibility: 'public' });
    const client = new Client(site.postgres.url);
    await client.connect();
    let plan;
    const query = async (sql, values) => {
      plan = (await client.query(`explain analyze ${sql}`, values)).rows.map((row) => row['QUERY PLAN']).join();
      return (await client.query(sql, values)).rows;
    };
    try {
      await client.query(`begin;
        insert into users select (jsonb_populate_record(users, jsonb_build_object('id', n::text, 'name_key', n::text))).*
          from users, generate_series(1, ${CROWD}) n where id = (select min(id) from users where name_key is not null);
        insert into online_accounts select 'crowded', generate_series(1, ${CROWD})`);
      expect(await new OnlineStore({ source: { query } }).everyoneOn(['crowded'])).toHaveLength(CROWD);
    } finally {
      await client.end();
    }
    expect(Math.max(...plan.match(/(?<=loops=)\d+/g))).toBeLessThan(CROWD);
  });

  it('are rung on the other node, until the table starts or the time is up', async () => {
    const [ada, bea, cyd] = await accounts(site.server, 3);
    const socket = await bea.at(site.second).follow('me');
    const first = await openTable(ada);
    await invite(ada, first, bea);
    await untilInvitations(socket, 1);
    await cyd.ok('POST', `/tables/${first.id}/seats`);
    await untilInvitations(socket, 0);

    const second = await openTable(ada);
    await invite(ada, second, bea);
    await untilInvitations(socket, 1);
    // A node times an invitation's end only if it reads that while the invitation still stands.
    await waitFor('the node to learn of the earlier end', async () => {
      const until = Date.now() + 1000;
      await site.postgres.query('update table_invitations set until = $2 where to_id = $1', [bea.id, until]);
      return (await invitationsOf(bea.at(site.second))).length === 1;
    });
    await untilInvitations(socket, 0);
    await invite(ada, second, bea);
    await untilInvitations(socket, 1);
  });

  it('may be invited three times running by one person, repeats aside, whether or not it rings', async () => {
    const [near, bea, blocker] = await accounts(site.server, 3);
    const ada = near.at(site.second);
    await block(blocker, near);
    const statuses = [];
    for (let count = 0; count < 4; count++) {
      const table = await openTable(ada);
      for (const person of [bea, bea, blocker, blocker]) statuses.push((await invite(ada, table, person)).status);
    }
    expect(statuses).toEqual([...Array(12).fill(204), ...Array(4).fill(429)]);
  });

  it('cannot pass the cap on blocks in a burst, even while they are blocked in return', async () => {
    const [ada, ...others] = await accounts(site.server, MAX_BLOCKS + 4);
    const nodes = [site.server, site.second];
    const [own, theirs] = await Promise.all([
      Promise.all(others.map((other, index) => block(ada.at(nodes[index % 2]), other))),
      Promise.all(others.map((other, index) => block(other.at(nodes[1 - (index % 2)]), ada))),
    ]);
    const refused = own.filter(({ status }) => status !== 204);
    expect(refused).toHaveLength(3);
    for (const answer of refused) expectProblem(answer, 409, 'too-many-blocks');
    expect(theirs.filter(({ status }) => status !== 204)).toEqual([]);
  });

  it('leave no block, invitation or hiding behind when they are erased', async () => {
    const [ada, bea] = await accounts(site.server, 2);
    for (const [one, other] of [
      [ada, bea],
      [bea, ada],
    ]) {
      await invite(one, await openTable(one), other);
      await block(one, other);
    }
    await ada.ok('PUT', '/me/hiding', { hidden: true });
    const rows = () =>
      site.postgres.query(
        `select from blocks where $1 in (blocker_id, blocked_id)
        union all select from table_invitations where $1 in (to_id, from_id)
        union all select from hidden_accounts where user_id = $1`,
        [ada.id],
      );
    expect(await rows()).toHaveLength(5);
    await ada.ok('DELETE', '/me', { password: PASSWORD });
    expect(await rows()).toEqual([]);
  });
}
