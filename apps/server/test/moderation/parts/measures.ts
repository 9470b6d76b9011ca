import { SESSION_ENDED } from '@crumbtrail/protocol';
import { waitFor } from '@crumbtrail/testkit/services';
import { account, freshName, PASSWORD } from '../../support/accounts';
import { deal, openTable, startMatch } from '../../support/matches';
import { refusedUpgrade } from '../../support/socket';
import { expectProblem, guest, guests } from '../../support/visitor';
import { addStaff, dispute, pauseAndAbandon, HOUR_MS, reportsOn, reverse, sanction } from '../support';

const textsIn = (lines) => lines.map(({ text }) => text);

export function measureTests(site) {
  it('a warning reaches an open socket, and stops nothing', async () => {
    const person = await guest(site.server);
    const socket = await person.follow('me');
    const { id, at, until } = await sanction(site.moderator, 'warn', person);
    const { measures } = await socket.until('me', (me) => me.measures.length > 0);
    expect(measures).toEqual([{ id, kind: 'warn', at, until, note: 'Be kind.', matchId: null }]);
    await person.ok('POST', `/tables/${(await openTable(person)).id}/chat`, { text: 'Sorry' });
  });

  it('a mute stops every way of speaking, but not play or disputes, until it is reversed', async () => {
    const [person, ...others] = [await account(site.server), ...(await guests(site.server, 2))];
    const [own, watched] = [await startMatch([person, others[0]]), await startMatch(others)];
    const speak = () =>
      Promise.all(
        [`/tables/${own.id}/chat`, `/matches/${own.matchId}/remarks`, `/matches/${watched.matchId}/audience-chat`].map(
          (path) => person.call('POST', path, { text: 'Hello' }),
        ),
      );
    const mute = await sanction(site.moderator, 'mute', person);
    expect(await speak()).toMatchObject(Array(3).fill({ status: 403, body: { code: 'muted', until: mute.until } }));
    await person.ok('POST', `/matches/${own.matchId}/pause`);
    await dispute(person, { match: own.matchId, seq: 1 });

    await reverse(site.admin, mute);
    expect(await speak()).toMatchObject(Array(3).fill({ status: 201 }));
    expectProblem(await site.admin.call('POST', `/measures/${mute.id}/reversal`), 409, 'decided');
  });

  it('a bar takes its person out of the queue, and leaves them friendly play', async () => {
    const person = await account(site.server);
    const queue = (method) => person.call(method, '/queue', { game: 'happy-hour' });
    await queue('POST');
    const rated = { game: 'popcorn', seats: 2, rated: true };
    const { id } = await person.ok('POST', '/tables', rated);
    const bar = await sanction(site.moderator, 'bar', person);
    expect((await person.ok('GET', '/queue')).game).toBeNull();
    expectProblem(await queue('POST'), 403, 'barred');
    expect((await person.ok('GET', `/tables/${id}`)).seat).toBeNull();
    expectProblem(await person.call('POST', `/tables/${id}/seats`), 403, 'barred');
    expectProblem(await person.call('POST', '/tables', rated), 403, 'barred');
    await openTable(person);

    await reverse(site.admin, bar);
    expect([(await queue('POST')).status, (await queue('DELETE')).status]).toEqual([202, 204]);
  });

  it('a ban closes open sockets and gives up seats, and its person can still learn why', async () => {
    const [person, rival] = await guests(site.server, 2);
    const { match } = await deal([person, rival]);
    const socket = await person.connect();
    await socket.watch(match);
    const ban = await sanction(site.moderator, 'ban', person);

    expect(await socket.closed()).toBe(SESSION_ENDED);
    expectProblem(await refusedUpgrade(site.server, person.credentials), 403, 'banned');
    expectProblem(await person.call('POST', `/matches/${match}/return`), 403, 'banned');
    expectProblem(await person.call('POST', '/accounts', { name: freshName(), password: PASSWORD }), 403, 'banned');
    expect(await rival.events(match)).toContainEqual(expect.objectContaining({ type: 'SeatLeft', seat: 0 }));
    expect((await person.ok('GET', '/me/status')).measures).toMatchObject([{ kind: 'ban', until: ban.until }]);

    await reverse(site.admin, ban);
    expect((await (await person.connect()).watch(match)).match).toBe(match);
  });

  it('a sanction ends by itself, unless a longer one is in force', async () => {
    const [once, twice] = await guests(site.server, 2);
    const long = await sanction(site.moderator, 'ban', twice);
    await sanction(site.moderator, 'ban', twice, 1000);
    const { until } = await sanction(site.moderator, 'ban', once, 1000);
    await waitFor('the ban to end', async () => (await once.call('GET', '/lobby')).status === 200);
    expect(Date.now()).toBeGreaterThanOrEqual(until);
    expect((await twice.call('GET', '/lobby')).body).toMatchObject({ code: 'banned', until: long.until });
  });

  it('a reported message is hidden during its match, on open sockets too, and stays in the evidence', async () => {
    const { moderator, admin } = site;
    const people = await guests(site.server, 2);
    const [victim, lout] = people;
    const { id: table, matchId: match } = await startMatch(people, { visibility: 'unlisted' });
    const say = (text) => lout.ok('POST', `/tables/${table}/chat`, { text });
    const [{ id: message }] = [await say('rude'), await say('civil')];
    await lout.ok('POST', `/matches/${match}/remarks`, { text: 'ruder' });
    const [chat, remarks] = [await victim.follow('chat', { table }), await victim.follow('remarks', { match })];
    await victim.ok('POST', `/tables/${table}/reports`, { user: lout.id, message, note: 'Look' });

    const [report] = await reportsOn(moderator, lout);
    expect(report).toMatchObject({ by: { id: victim.id }, tableId: table, messageId: message, note: 'Look' });
    expect(report.evidence).toEqual({ name: lout.name, said: [{ at: expect.any(Number), text: 'rude' }] });
    const hide = (fields) => moderator.call('POST', '/measures', { kind: 'hide', user: lout.id, table, ...fields });
    await hide({ message });
    await chat.until('chat', ({ messages }) => textsIn(messages).join() === 'civil');
    expectProblem(await hide({ message }), 404, 'not-found');
    const { body: everything } = await hide();
    expect(everything.words.toSorted()).toEqual(['civil', 'ruder']);
    await chat.until('chat', ({ messages }) => messages.length === 0);
    await remarks.until('remarks', (frame) => frame.remarks.length === 0);
    await moderator.ok('POST', `/reports/${report.id}/closure`);
    expect(await reportsOn(moderator, lout)).toEqual([]);

    await reverse(admin, everything);
    await chat.until('chat', ({ messages }) => textsIn(messages).join() === 'civil');
    await remarks.until('remarks', (frame) => frame.remarks.length === 1);
    await pauseAndAbandon({ people, match });
    const { talk } = await moderator.ok('GET', `/disputes/${await dispute(victim, { match, seq: 1 })}`);
    expect(textsIn(talk.filter(({ isHidden }) => isHidden))).toEqual(['rude']);
  });

  it('a name is reported once while its report is open, and again after that is closed', async () => {
    const [reporter, person] = [await guest(site.server), await account(site.server)];
    const report = () => reporter.ok('POST', `/players/${person.name}/reports`, {});
    await report();
    await report();
    const reports = await reportsOn(site.moderator, person);
    expect(reports).toMatchObject([{ tableId: null, evidence: { name: person.name } }]);
    await site.moderator.ok('POST', `/reports/${reports[0].id}/closure`);
    await report();
    expect(await reportsOn(site.moderator, person)).toHaveLength(1);
  });

  it('nobody acts on themselves, their equals, their opponents or their own table', async () => {
    const { admin } = site;
    const [moderator, rival] = [await addStaff(site), await guest(site.server)];
    const mute = (by, { id }) => by.call('POST', '/measures', { kind: 'mute', user: id, forMs: HOUR_MS });
    const { id: table, matchId: match } = await startMatch([moderator, rival]);
    await rival.ok('POST', `/tables/${table}/chat`, { text: 'rude' });
    await moderator.ok('POST', `/tables/${table}/reports`, { user: rival.id });
    await rival.ok('POST', `/players/${moderator.name}/reports`, {});

    expectProblem(await mute(moderator, moderator), 403, 'involved');
    expectProblem(await mute(moderator, rival), 403, 'involved');
    for (const staff of [site.moderator, admin]) expectProblem(await mute(moderator, staff), 403, 'forbidden');
    await pauseAndAbandon({ people: [moderator, rival], match });
    expectProblem(await moderator.call('POST', '/measures', { kind: 'hide', user: rival.id, table }), 403, 'involved');
    for (const person of [rival, moderator]) {
      const [{ id }] = await reportsOn(admin, person);
      expect(await reportsOn(moderator, person)).toEqual([]);
      expectProblem(await moderator.call('POST', `/reports/${id}/closure`), 404, 'not-found');
    }

    const { body: measure } = await mute(admin, moderator);
    await admin.ok('PUT', `/players/${moderator.name}/role`, { role: 'admin' });
    expectProblem(await moderator.call('POST', `/measures/${measure.id}/reversal`), 403, 'involved');
    await admin.ok('PUT', `/players/${moderator.name}/role`, { role: 'player' });
  });
}
