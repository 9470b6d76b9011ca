import { MAX_BLOCKS } from '@crumbtrail/protocol';
import { reportsOn } from '../moderation/support';
import { accounts } from '../ranked/support';
import { PASSWORD, signIn } from '../support/accounts';
import { startMatch } from '../support/matches';
import { expectProblem, guest, guests } from '../support/visitor';
import { block } from './support';

export function blockTests(site) {
  const blockedBy = async (person) => (await person.ok('GET', '/me/blocks')).blocks.map(({ name }) => name);
  const textsOf = (said) => said.map(({ text }) => text);

  it('is kept with the account, is safe to repeat and to undo, and is in the blocker’s data alone', async () => {
    const [ada, lout] = await accounts(site.server, 2);
    const before = await lout.ok('GET', '/me/data');
    for (const name of [lout.name, lout.name.toLowerCase()]) expect((await block(ada, { name })).status).toBe(204);
    expect(await blockedBy(await signIn(ada))).toEqual([lout.name]);
    expect((await ada.ok('GET', '/me/data')).blocks).toEqual([{ name: lout.name, at: expect.any(Number) }]);
    expect(await lout.ok('GET', '/me/data')).toEqual(before);

    await lout.ok('DELETE', `/me/blocks/${ada.name}`);
    expect(await blockedBy(ada)).toEqual([lout.name]);
    for (let count = 0; count < 2; count++)
      expect((await ada.call('DELETE', `/me/blocks/${lout.name}`)).status).toBe(204);
    expect(await blockedBy(ada)).toEqual([]);
  });

  it('is only for another account', async () => {
    const [ada] = await accounts(site.server, 1);
    expectProblem(await block(ada, ada), 400, 'malformed');
    for (const name of [(await guest(site.server, 'Passer by')).name, '%00'])
      expectProblem(await block(ada, { name }), 404, 'not-found');
  });

  it('is capped, and an erasure frees its place', async () => {
    const [ada, last, ...others] = await accounts(site.server, MAX_BLOCKS + 2);
    for (const other of others) await block(ada, other);
    expectProblem(await block(ada, last), 409, 'too-many-blocks');
    expect((await block(ada, others[0])).status).toBe(204);
    await others[0].ok('DELETE', '/me', { password: PASSWORD });
    expect((await block(ada, last)).status).toBe(204);
    expect(await blockedBy(ada)).toHaveLength(MAX_BLOCKS);
  });

  it('hides chat and remarks from the blocker alone, old ones too, and never from a moderator', async () => {
    const people = await accounts(site.server, 3);
    const [ada, lout, cyd] = people;
    const { id: table, matchId: match } = await startMatch(people);
    const say = async (person, text) => {
      await person.ok('POST', `/tables/${table}/chat`, { text });
      await person.ok('POST', `/matches/${match}/remarks`, { text });
    };
    const follow = async (person) => {
      const socket = await person.follow('chat', { table });
      socket.send('watch-remarks', { match });
      await socket.until('remarks');
      return socket;
    };
    const untilShown = async (socket, ...texts) => {
      await socket.until('chat', ({ messages }) => textsOf(messages).join() === texts.join());
      await socket.until('remarks', ({ remarks }) => textsOf(remarks).join() === texts.join());
    };
    await say(lout, 'old');
    const [own, theirs, third] = await Promise.all(people.map(follow));
    await block(ada, lout);
    await untilShown(own);
    await theirs.flush();
    expect(theirs.frames.map(({ event }) => event)).toEqual(['chat', 'remarks', 'pong']);

    await say(lout, 'new');
    await say(cyd, 'kind');
    await untilShown(own, 'kind');
    for (const socket of [theirs, third]) await untilShown(socket, 'old', 'new', 'kind');
    expect(JSON.stringify(own.frames)).not.toContain('"new"');
    expect(textsOf((await ada.ok('GET', `/tables/${table}/chat`)).messages)).toEqual(['kind']);
    expect(textsOf((await ada.ok('GET', `/matches/${match}/remarks`)).remarks)).toEqual(['kind']);

    await ada.ok('POST', `/tables/${table}/reports`, { user: lout.id });
    expect(textsOf((await reportsOn(site.moderator, lout))[0].evidence.said)).toEqual(['old', 'old', 'new', 'new']);
    await ada.ok('DELETE', `/me/blocks/${lout.name}`);
    await untilShown(own, 'old', 'new', 'kind');
  });

  it('hides the spectators’ chat likewise', async () => {
    const [ada, lout, cyd] = await accounts(site.server, 3);
    const { matchId: match } = await startMatch(await guests(site.server, 2));
    const path = `/matches/${match}/audience-chat`;
    await lout.ok('POST', path, { text: 'old' });
    const [own, third] = await Promise.all([ada, cyd].map((person) => person.follow('audience-chat', { match })));
    await block(ada, lout);
    await own.until('audience-chat', ({ messages }) => messages.length === 0);
    await lout.ok('POST', path, { reaction: 'laugh' });
    await cyd.ok('POST', path, { text: 'kind' });
    await third.until('audience-chat', ({ messages }) => messages.length === 3);
    expect(textsOf((await own.until('audience-chat', ({ messages }) => messages.length > 0)).messages)).toEqual([
      'kind',
    ]);
    expect(textsOf((await ada.ok('GET', path)).messages)).toEqual(['kind']);
  });
}
