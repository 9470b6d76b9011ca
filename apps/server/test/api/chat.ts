import { abandon, openTable, startMatch } from '../support/matches';
import { expectProblem, guests } from '../support/visitor';

const HOSTILE = `<img src=x onerror=alert(1)> '); drop table messages; -- $1 \\u0000 {name} &amp; Żółć 🍺`;

export function chatTests(site) {
  let host, friend, stranger;
  beforeAll(async () => ([host, friend, stranger] = await guests(site.server, 3)));
  const say = (person, { id }, body) => person.call('POST', `/tables/${id}/chat`, body);
  const heard = async (person, { id }) => (await person.ok('GET', `/tables/${id}/chat`)).messages;

  it('keeps text as text and reactions, before, during and after a match, and sends them live', async () => {
    const table = await openTable(host);
    const first = await say(host, table, { text: HOSTILE });
    expect(first.status).toBe(201);
    const { matchId } = await friend.ok('POST', `/tables/${table.id}/seats`);
    const socket = await friend.follow('chat', { table: table.id });
    await say(friend, table, { reaction: 'clap' });
    await abandon([host, friend], matchId);
    await say(host, table, { text: '🐑'.repeat(300) });

    const { messages } = await socket.until('chat', (chat) => chat.messages.length === 3);
    expect(messages).toMatchObject([
      { id: first.body.id, userId: host.id, name: host.name, at: expect.any(Number), text: HOSTILE, reaction: null },
      { userId: friend.id, text: null, reaction: 'clap' },
      { text: '🐑'.repeat(300) },
    ]);
    expect(await heard(host, table)).toEqual(messages);
  });

  it('is closed to watchers, latecomers and those who have lost their seat', async () => {
    const table = await startMatch([host, friend], { visibility: 'public' });
    await stranger.ok('POST', `/tables/${table.id}/latecomers`);
    expectProblem(await say(stranger, table, { text: 'She has a veto' }), 403, 'not-seated');
    expectProblem(await stranger.call('GET', `/tables/${table.id}/chat`), 403, 'not-seated');
    expect(await heard(host, table)).toEqual([]);

    const gathering = await openTable(host, { seats: 3 });
    await friend.ok('POST', `/tables/${gathering.id}/seats`);
    const socket = await friend.follow('chat', { table: gathering.id });
    await host.ok('DELETE', `/tables/${gathering.id}/seats/1`);
    await say(host, gathering, { text: 'At last' });
    expect((await socket.next('error')).data).toMatchObject({ code: 'not-seated', topic: `chat ${gathering.id}` });
    expect(JSON.stringify(socket.frames)).not.toContain('At last');
  });

  it('shows the latest 100 messages', async () => {
    const table = await openTable(host);
    await say(host, table, { text: 'First' });
    await Promise.all(Array.from({ length: 100 }, () => say(host, table, { text: 'Later' })));
    expect((await heard(host, table)).map(({ text }) => text)).toEqual(Array(100).fill('Later'));
  });

  it('takes a report only of someone who was at the table, and of a message that is theirs and there', async () => {
    const [table, other] = await Promise.all([startMatch([host, friend]), openTable(friend)]);
    const [here, elsewhere] = await Promise.all(
      [table, other].map(async (at) => (await say(friend, at, { text: 'Rude' })).body.id),
    );
    const report = (person, body) => person.call('POST', `/tables/${table.id}/reports`, body);
    expect((await report(host, { user: friend.id, message: here, note: HOSTILE })).status).toBe(204);
    expect((await report(stranger, { user: friend.id })).status).toBe(204);
    for (const body of [
      { user: stranger.id },
      { user: 'nobody' },
      { user: host.id, message: here },
      { user: friend.id, message: elsewhere },
      { user: friend.id, message: Number.MAX_SAFE_INTEGER },
    ]) {
      expectProblem(await report(host, body), 404, 'not-found');
    }
  });
}
