import { setTimeout as sleep } from 'node:timers/promises';
import { waitFor } from '@crumbtrail/testkit/services';
import { expectRenewed, interruptMidChain } from '../../support/interruption';
import { dealVetoes, openWindow } from '../../support/matches';
import { request } from '../../support/visitor';
import { auditOf, findingsOf, listedAmong, loseRace } from '../support';

const UPHOLD = { outcome: 'upheld', void: false };
const VOID = { outcome: 'upheld', void: true };
const TRIES = 10;

const findingIn = ({ findings }, seat, kind) => findings.find((found) => found.seat === seat && found.kind === kind);

/** A busy machine can add server faults to the evidence. Then `stage` returns nothing, and is run again. */
async function retryIfBusy(stage) {
  for (let tries = 0; tries < TRIES; tries++) {
    const staged = await stage();
    if (staged) return staged;
  }
  throw new Error(`The machine was too busy ${TRIES} times in a row`);
}

export function faultTests(site) {
  it('gives no margin for a race that reached two nodes', async () => {
    const race = await loseRace(site.server, site.second);
    const audit = await auditOf(site, race, race.loser.person);
    expect(audit.attempts.at(-1).node).not.toBe(audit.attempts.at(-2).node);
    expect(findingsOf(audit, race.loser.seat)).toMatchObject([{ kind: 'lost-race', marginMs: null }]);
  });

  it('finds a veto that arrived first and was committed second, and puts it ahead of older disputes', async () => {
    const { moderator } = site;
    const older = await retryIfBusy(async () => {
      const race = await loseRace(site.server);
      const audit = await auditOf(site, race, race.loser.person);
      return audit.lapses.length === 0 && audit;
    });

    const dealt = await openWindow(site.server, 3);
    const { match, window } = dealt;
    const [first, second] = dealt.rivals;
    const socket = await first.person.at(site.second).connect();
    await socket.watch(match);
    await site.proxy.holdDuring(async () => {
      await socket.send('command', { match, ...request(window.id, first.veto) });
      // The first pong may overtake the command.
      for (let pongs = 0; pongs < 2; pongs++) await socket.flush();
      await sleep(2);
      await second.person.ok('POST', `/matches/${match}/commands`, request(window.id, second.veto));
    });
    expect((await socket.next('ack', 'refused')).data.code).toBe('stale');

    const audit = await auditOf(site, dealt, first.person);
    expect(audit.findings.find(({ seat }) => seat === first.seat)).toMatchObject({
      ...{ kind: 'out-of-order', command: first.veto, marginMs: null },
      ...{ rival: { seat: second.seat }, suggestion: VOID },
    });
    const ids = [audit.id, older.id];
    expect(await listedAmong(ids, moderator)).toEqual(ids);
    expect(await listedAmong(ids, moderator, 'fault=ours')).toEqual([audit.id]);
    expect(await listedAmong(ids, moderator, 'fault=other')).toEqual([older.id]);
  });

  it('finds a slow commit that used up a window', async () => {
    const { audit, seat } = await retryIfBusy(async () => {
      const dealt = await dealVetoes(site.server, 2, { windowMs: 400 });
      const { match, mover, rivals } = dealt;
      const [{ person, seat, veto }] = rivals;
      const socket = await person.connect();
      await socket.watch(match);
      await site.holding('lock table commits in exclusive mode', async () => {
        void mover.send(match, request(dealt.prompt, dealt.play));
        await site.untilWaiting(1);
        await sleep(600);
      });
      const { prompt } = (await socket.next('events')).data;
      await socket.until('events', (frame) => frame.prompt.id !== prompt.id);
      const { lateByMs } = (await socket.command(match, request(prompt.id, veto))).data;
      const audit = await auditOf(site, dealt, person);
      return lateByMs < 500 && audit.lapses.every(({ kind }) => kind !== 'renewal') && { audit, seat };
    });

    const [slow, late] = audit.findings.filter((finding) => finding.seat === seat);
    expect([slow, late]).toMatchObject([
      { kind: 'slow-commit', wasDecisive: true, suggestion: VOID },
      { kind: 'too-late' },
    ]);
    expect(slow.delayMs).toBeGreaterThanOrEqual(590);
  });

  it('finds a restart in the middle of a chain', async () => {
    const { server, second } = site;
    // Otherwise the other node would take over from the first.
    await second.kill();
    const dealt = await interruptMidChain(server, { fail: () => server.kill(), recover: () => server.restart() });
    await server.restart();
    await expectRenewed(dealt);

    const audit = await auditOf(site, dealt, dealt.mover);
    expect(findingIn(audit, dealt.turn, 'restart')).toMatchObject({ wasRenewed: true, suggestion: UPHOLD });
    expect(audit.lapses.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['restart', 'renewal']));
  });

  it('blames neither the server nor a player for a node that drains, and comes back in mid-chain', async () => {
    const { second } = site;
    const dealt = await openWindow(site.server, 3);
    const [{ person, seat, veto }] = dealt.rivals;
    await (await person.at(second).connect()).watch(dealt.match);
    await waitFor('the socket to be noted', async () => (await person.ok('GET', '/me/data')).connections.length > 0);
    await second.process.end('SIGTERM');
    await second.restart();
    await person.at(second).send(dealt.match, request(dealt.window.id, veto));

    const { lapses, absences } = await auditOf(site, dealt, person);
    expect(lapses.map(({ kind }) => kind)).not.toContain('restart');
    expect(absences).toEqual([]);
    const noted = await site.postgres.query('select kind from observations where match_id = $1 and seat = $2', [
      dealt.match,
      seat,
    ]);
    expect(noted).toContainEqual({ kind: 'drained' });
  });

  it('finds an outage of the database', async () => {
    const { server, second, postgres } = site;
    // Otherwise the other node could renew the window.
    await second.kill();
    const { audit, turn } = await retryIfBusy(async () => {
      const dealt = await interruptMidChain(server, {
        fail: () => postgres.crash(),
        recover: () => postgres.restart(),
      });
      await postgres.restart();
      await waitFor('the node to recover', async () => (await fetch(`${server.origin}/healthz`)).ok);
      await expectRenewed(dealt);
      const audit = await auditOf(site, dealt, dealt.mover);
      return audit.lapses.every(({ kind }) => kind !== 'slow-commit') && { audit, turn: dealt.turn };
    });
    expect(findingIn(audit, turn, 'outage')).toMatchObject({ wasRenewed: true, suggestion: UPHOLD });
  });
}
