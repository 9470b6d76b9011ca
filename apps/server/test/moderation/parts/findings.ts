import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { waitFor } from '@crumbtrail/testkit/services';
import { WebSocket } from 'ws';
import { dealToGuests, dealVetoes, openTable, openWindow, PASS } from '../../support/matches';
import { expectProblem, guest, guests, request } from '../../support/visitor';
import { auditOf, dispute, pauseAndAbandon, findingsOf, loseRace } from '../support';

const DISMISS = { outcome: 'dismissed', void: false };
const WRONG_COUNTERS = { 'hands-off': 'yes-in-this-one', 'not-in-this-cinema': 'oh-come-on' };

/** Opens a player's socket that answers the server's pings only when `onPing` does. */
async function connectWithPings(person, match, onPing) {
  const address = `ws://127.0.0.1:${person.server.port}/api/v1/ws`;
  const wire = new WebSocket(address, { headers: person.credentials, autoPong: false });
  await once(wire, 'open');
  wire.on('ping', (data) => onPing(() => wire.pong(data)));
  wire.send(JSON.stringify({ event: 'watch', data: { match, after: 0 } }));
  await once(wire, 'ping');
  return wire;
}

function untilObserved(person, match, kind) {
  return waitFor(`a note of the kind ${kind}`, async () => {
    const { connections } = await person.ok('GET', '/me/data');
    return connections.some((noted) => noted.matchId === match && noted.kind === kind);
  });
}

export function findingTests(site) {
  describe('a lost race', () => {
    let race, own, audit;
    beforeAll(async () => {
      race = await loseRace(site.server);
      own = await race.loser.person.ok('GET', `/matches/${race.match}/findings/${race.seq}`);
      audit = await auditOf(site, race, race.loser.person);
    });

    it('is explained to the loser during the match, as it is to the moderator later', () => {
      const { winner, loser, window, receipt } = race;
      const finding = {
        ...{ kind: 'lost-race', seat: loser.seat, command: loser.veto, prompt: window.id, marginMs: receipt.lateByMs },
        ...{ rival: { seat: winner.seat, command: winner.veto }, secondChance: null, changedOutcome: null },
        suggestion: DISMISS,
      };
      expect(own.findings.filter(({ seat }) => seat !== loser.seat)).toEqual([]);
      expect(findingsOf(own, loser.seat)).toEqual([finding]);
      expect(findingsOf(audit, loser.seat)).toEqual([finding]);
    });

    it('shows the winner’s veto as accepted', () => {
      const { seat, veto } = race.winner;
      expect(findingsOf(audit, seat)).toEqual([{ kind: 'accepted', seat, command: veto, suggestion: DISMISS }]);
    });

    it('lists the chain’s attempts in the API’s format, and the margin is theirs', () => {
      const { winner, loser, window, match, seq } = race;
      const stamp = { node: audit.attempts[0].node, arrivedAt: expect.any(Number) };
      expect(audit).toMatchObject({ matchId: match, seq, status: 'open' });
      expect(audit.attempts).toEqual([
        { seat: race.turn, command: race.play, prompt: race.prompt, outcome: 'accepted', ...stamp },
        { seat: winner.seat, command: winner.veto, prompt: window.id, outcome: 'accepted', ...stamp },
        { seat: loser.seat, command: loser.veto, prompt: window.id, outcome: 'stale', ...stamp },
      ]);
      expect(audit.attempts[2].arrivedAt - audit.attempts[1].arrivedAt).toBe(race.receipt.lateByMs);
    });

    it('says who held a reaction in the window', () => {
      const window = audit.steps[1];
      expect(audit.steps.map(({ kind, ending }) => `${kind} ${ending}`)).toEqual([
        'move answered',
        'window answered',
        'window cut-short',
      ]);
      expect(window.reactions[race.turn]).toEqual([]);
      for (const { seat, veto } of race.rivals) expect(window.reactions[seat]).toContainEqual(veto);
    });

    it('works out what would have followed the loser’s veto', () => {
      const { seat, veto } = race.loser;
      expect(audit.hypotheticals).toMatchObject([{ seat, command: veto, afterSeq: race.seq }]);
      expect(audit.hypotheticals[0].events.slice(0, 3)).toMatchObject([
        { seq: race.seq + 1, type: 'VetoThrown', seat, card: veto.card },
        { type: 'WindowOpened' },
        { type: 'MoveStopped', seat: race.turn, card: race.play.card },
      ]);
    });
  });

  it('finds a veto that came after its window closed', async () => {
    const dealt = await openWindow(site.server, 2, { windowMs: 300 });
    const { match, window, rivals } = dealt;
    const [{ person, seat, veto }] = rivals;
    await waitFor('the window to close', async () => (await person.view(match)).prompt.id !== window.id);
    const { body } = await person.send(match, request(window.id, veto));
    const audit = await auditOf(site, dealt, person);
    expect(findingsOf(audit, seat)).toMatchObject([{ kind: 'too-late', marginMs: body.lateByMs, rival: null }]);
    expect(audit.steps[1]).toMatchObject({ prompt: window.id, ending: 'ran-out' });
  });

  it('finds the wrong counter, and cites its rule', async () => {
    let dealt, card;
    do {
      dealt = await dealVetoes(site.server, 2);
      card = WRONG_COUNTERS[dealt.rivals[0].veto.card];
    } while (!(await dealt.mover.view(dealt.match)).summary.hands[dealt.turn].includes(card));
    const { match, mover, rivals } = dealt;
    const counter = { type: 'counter', card };
    const send = async (person, command) => person.send(match, request((await person.view(match)).prompt.id, command));
    await send(mover, dealt.play);
    await send(rivals[0].person, rivals[0].veto);
    expectProblem(await send(mover, counter), 409, 'illegal');

    expect(findingsOf(await auditOf(site, dealt, mover), dealt.turn)).toMatchObject([
      { kind: 'illegal', command: counter, rule: 'P23', reason: 'wrong-counter', suggestion: DISMISS },
    ]);
  });

  it('finds a veto that named a prompt which was never asked, even with half a character in it', async () => {
    const dealt = await openWindow(site.server, 2);
    const [{ person, seat }] = dealt.rivals;
    const command = { type: 'veto', card: '\ud83d\u0000' };
    await person.send(dealt.match, request('999', command));
    expect(findingsOf(await auditOf(site, dealt, person), seat)).toMatchObject([{ kind: 'misaddressed', command }]);
  });

  it('finds no attempt by a player who passed', async () => {
    const dealt = await openWindow(site.server, 2);
    const [{ person, seat }] = dealt.rivals;
    await person.send(dealt.match, request(dealt.window.id, PASS));
    expect(findingsOf(await auditOf(site, dealt, person), seat)).toMatchObject([
      { kind: 'no-attempt', couldAct: true, passed: true, offlineMs: 0 },
    ]);
  });

  it('finds no attempt by a player on a slow connection that then dropped', async () => {
    const dealt = await openWindow(site.server, 2);
    const [{ person, seat }] = dealt.rivals;
    const wire = await connectWithPings(person, dealt.match, (pong) => setTimeout(pong, 110));
    await untilObserved(person, dealt.match, 'round-trip');
    wire.terminate();
    await untilObserved(person, dealt.match, 'disconnected');

    const audit = await auditOf(site, dealt, person);
    expect(audit.absences).toEqual([{ seat, from: expect.any(Number), to: null }]);
    expect(audit.roundTrips[0].seat).toBe(seat);
    expect(audit.roundTrips[0].ms).toBeGreaterThanOrEqual(100);
    const offlineMs = audit.match.endedAt - audit.absences[0].from;
    expect(findingsOf(audit, seat)).toMatchObject([{ kind: 'no-attempt', couldAct: true, passed: false, offlineMs }]);
  });

  it('notes a connection that died silently, though its player was back and the match over before it closed', async () => {
    const dealt = await dealToGuests(site.server);
    const { mover, match, turn } = dealt;
    const dead = await connectWithPings(mover, match, () => undefined);
    await sleep(5);
    const backAt = Date.now();
    await (await mover.connect()).watch(match);
    await pauseAndAbandon(dealt);
    dead.terminate();
    await untilObserved(mover, match, 'disconnected');

    const { absences } = await site.moderator.ok('GET', `/disputes/${await dispute(mover, dealt)}`);
    expect(absences).toMatchObject([{ seat: turn }]);
    expect(absences[0].from).toBeLessThan(backAt);
    expect(absences[0].to).toBeGreaterThanOrEqual(backAt);
  });

  it('notes no absence when one of a player’s two sockets closes', async () => {
    const dealt = await dealToGuests(site.server);
    const { mover, match } = dealt;
    const sockets = [await mover.connect(), await mover.connect()];
    await sockets[0].watch(match);
    await untilObserved(mover, match, 'round-trip');
    await sockets[1].watch(match);
    await sockets[0].send('unwatch', { match });
    await sockets[0].flush();
    expect((await auditOf(site, dealt, mover)).absences).toEqual([]);
  });

  it('serves a Happy Hour meal by the same route', async () => {
    const dealt = await dealHappyHour();
    const { match, people, host, seat, view } = dealt;
    await waitFor('the time to run out', async () => (await host.view(match)).prompt?.id !== view.prompt.id);
    await host.send(match, request(view.prompt.id, view.legal[0]));

    const audit = await auditOf(site, { match, people, seq: view.seq }, host);
    expect(audit.attempts).toContainEqual(expect.objectContaining({ seat, command: view.legal[0], outcome: 'stale' }));
    expect(findingsOf(audit, seat)).toMatchObject([{ kind: 'too-late', command: view.legal[0] }]);
    expect(audit.hypotheticals).toMatchObject([{ seat, command: view.legal[0] }]);
  });

  /** Deals until some seat is seen with a choice before it. */
  async function dealHappyHour() {
    const people = await guests(site.server, 3);
    for (;;) {
      const { id } = await openTable(people[0], { game: 'happy-hour', seats: 3, clock: { moveMs: 500 } });
      await people[1].ok('POST', `/tables/${id}/seats`);
      const { matchId: match } = await people[2].ok('POST', `/tables/${id}/seats`);
      const views = await Promise.all(people.map((person) => person.view(match)));
      const seat = views.findIndex(({ legal }) => legal.length > 0);
      if (seat >= 0) return { match, people, host: people[seat], seat, view: views[seat] };
    }
  }

  it('has the talk from before the deal to after the result, and not that of the table’s next match', async () => {
    const [ann, bob] = await guests(site.server, 2);
    const { id: table } = await openTable(ann);
    const say = async (person, text) => {
      // Lines that share a millisecond have no order.
      await sleep(2);
      await person.ok('POST', `/tables/${table}/chat`, { text });
      await sleep(2);
    };
    await say(ann, 'before');
    const { matchId: match } = await bob.ok('POST', `/tables/${table}/seats`);
    await bob.ok('POST', `/matches/${match}/remarks`, { text: 'remark' });
    await say(bob, 'during');
    await site.admin.ok('POST', `/matches/${match}/audience-chat`, { text: 'from the stands' });
    await pauseAndAbandon({ people: [ann, bob], match });
    await say(bob, 'after');
    await ann.ok('POST', `/tables/${table}/reopen`);
    for (const person of [ann, await guest(site.server)]) await person.ok('POST', `/tables/${table}/seats`);
    await say(ann, 'next match');

    const { talk } = await site.moderator.ok('GET', `/disputes/${await dispute(ann, { match, seq: 1 })}`);
    expect(talk.map(({ where, userId, text }) => [where, userId, text])).toEqual([
      ['table', ann.id, 'before'],
      ['remark', bob.id, 'remark'],
      ['table', bob.id, 'during'],
      ['audience', site.admin.id, 'from the stands'],
      ['table', bob.id, 'after'],
    ]);
  });
}
