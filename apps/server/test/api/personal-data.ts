import { waitFor } from '@crumbtrail/testkit/services';
import { account, PASSWORD, trySignIn } from '../support/accounts';
import { playToTheEnd } from '../support/autoplay';
import { openTable, startMatch } from '../support/matches';
import { expectProblem, guest, guests } from '../support/visitor';

export function personalDataTests(site) {
  it('gives a person all of their own data, and no secret or other person’s words', async () => {
    const [ada, friend] = await Promise.all([account(site.server), guest(site.server)]);
    const { id, matchId } = await startMatch([ada, friend]);
    for (const [person, other, text] of [
      [ada, friend, 'mine'],
      [friend, ada, 'theirs'],
    ]) {
      await person.ok('POST', `/tables/${id}/chat`, { text });
      await person.ok('POST', `/matches/${matchId}/remarks`, { text });
      await person.ok('POST', `/tables/${id}/reports`, { user: other.id, note: text });
    }
    await ada.ok('POST', '/queue', { game: 'happy-hour' });
    const { headers, body } = await ada.call('GET', '/me/data');
    await ada.ok('DELETE', '/queue');

    expect(headers.get('content-disposition')).toMatch(/^attachment/);
    expect(body).toMatchObject({
      account: [{ name: ada.name, avatar: expect.any(String), isAccount: true }],
      sessions: [{ createdAt: expect.any(Number) }],
      matches: [{ matchId, seat: 0 }],
      tables: [{ tableId: id }],
      queue: [{ game: 'happy-hour' }],
      messages: [{ text: 'mine' }],
      remarks: [{ text: 'mine' }],
      reports: [{ note: 'mine' }],
    });
    expect(JSON.stringify(body)).not.toMatch(/theirs|scrypt|[0-9a-f]{64}/);
  });

  it('erases an account that is playing, hosting and queued, and keeps nobody waiting', async () => {
    const [ada, friend] = await Promise.all([account(site.server), guest(site.server)]);
    const { id, matchId } = await startMatch([ada, friend]);
    const gathering = await openTable(ada, { seats: 3 });
    await friend.ok('POST', `/tables/${gathering.id}/seats`);
    await ada.ok('POST', '/queue', { game: 'happy-hour' });
    await ada.ok('POST', `/tables/${id}/chat`, { text: 'Bye' });
    await ada.ok('POST', `/matches/${matchId}/remarks`, { text: 'Bye' });
    const [own, table, chat, remarks] = await Promise.all([
      ada.connect(),
      friend.follow('table', { table: id }),
      friend.follow('chat', { table: id }),
      friend.follow('remarks', { match: matchId }),
    ]);
    expectProblem(await ada.call('DELETE', '/me'), 401, 'wrong-password');
    expect((await ada.call('DELETE', '/me', { password: PASSWORD })).status).toBe(204);

    expect(await own.closed()).toBe(4401);
    expectProblem(await ada.call('GET', '/me'), 401, 'unauthorized');
    expectProblem(await trySignIn(site.server, ada.name), 401, 'wrong-password');
    expectProblem(await friend.call('GET', `/players/${ada.name}`), 404, 'not-found');
    expect((await friend.ok('GET', '/lobby')).queues['happy-hour']).toBe(0);
    expect(await friend.ok('GET', `/tables/${gathering.id}`)).toMatchObject({ hostSeat: 1, players: [null, {}, null] });
    await table.until('table', ({ players }) => players[0].name === '');
    await chat.until('chat', ({ messages }) => messages.length === 0);
    await remarks.until('remarks', (frame) => frame.remarks.length === 0);

    const [{ socket }] = await playToTheEnd([friend], matchId);
    expect(socket.events).toContainEqual(expect.objectContaining({ type: 'SeatLeft', seat: 0 }));
    expect(await friend.events(matchId)).toEqual(socket.events);
    expect((await friend.ok('GET', `/matches/${matchId}`)).players[0]).toMatchObject({
      name: '',
      account: false,
      avatar: null,
    });
    await waitFor('the result', async () => (await friend.call('GET', `/matches/${matchId}/result`)).status === 200);
    const namesake = await account(site.server, ada.name);
    expect((await namesake.ok('GET', '/me/data')).matches).toEqual([]);
  });

  it('keeps no seat for a host who was erased between two matches', async () => {
    const [host, friend] = await guests(site.server, 2);
    const { id, matchId } = await startMatch([host, friend]);
    await playToTheEnd([host, friend], matchId);
    await host.ok('DELETE', '/me');
    expect(await friend.ok('POST', `/tables/${id}/reopen`)).toMatchObject({ hostSeat: 1, players: [null, {}] });
  });

  it('keeps none of the words that race an erasure', async () => {
    for (let round = 0; round < 5; round++) {
      const [friend, leaver] = await guests(site.server, 2);
      const { id, matchId } = await startMatch([friend, leaver]);
      let isErased = false;
      const chatter = async (path) => {
        while (!isErased) expect((await leaver.call('POST', path, { text: 'Wait' })).status).toBeLessThan(500);
      };
      const paths = [`/tables/${id}/chat`, `/matches/${matchId}/remarks`];
      await Promise.all([
        leaver.ok('DELETE', '/me').finally(() => (isErased = true)),
        ...[...paths, ...paths].map(chatter),
      ]);
      expect(await Promise.all(paths.map((path) => friend.ok('GET', path)))).toEqual([
        { messages: [] },
        { remarks: [] },
      ]);
    }
  });
}
