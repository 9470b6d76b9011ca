import { AVATARS } from '@crumbtrail/protocol';
import { account, PASSWORD } from '../support/accounts';
import { startMatch } from '../support/matches';
import { expectProblem, guest, guests, Visitor } from '../support/visitor';

export function avatarTests(site) {
  const avatarOf = async (person) => (await person.ok('GET', '/me')).user.avatar;
  const anotherThan = (avatar) => AVATARS.find((other) => other !== avatar);

  it('gives those who have not chosen different ones, which a change of name keeps', async () => {
    const people = await guests(site.server, 12);
    const avatars = await Promise.all(people.map(avatarOf));
    expect(AVATARS).toEqual(expect.arrayContaining(avatars));
    expect(new Set(avatars).size).toBeGreaterThan(1);
    expect((await people[0].ok('PATCH', '/me', { name: 'Renamed' })).user.avatar).toBe(avatars[0]);
  });

  it('shows a new choice at once at the table, in its chat, in the match and on the profile', async () => {
    const [ada, friend] = await Promise.all([account(site.server), guest(site.server)]);
    const { id, matchId } = await startMatch([ada, friend]);
    await ada.ok('POST', `/tables/${id}/chat`, { text: 'Hello' });
    const [table, chat] = await Promise.all(['table', 'chat'].map((topic) => friend.follow(topic, { table: id })));

    const avatar = anotherThan(await avatarOf(ada));
    expect((await ada.ok('PUT', '/me/avatar', { avatar })).user).toMatchObject({ id: ada.id, avatar });
    await table.until('table', ({ players }) => players[0].avatar === avatar);
    await chat.until('chat', ({ messages }) => messages[0].avatar === avatar);
    const match = await friend.ok('GET', `/matches/${matchId}`);
    expect(match.players[0].avatar).toBe(avatar);
    expect(match).not.toHaveProperty('ratings');
    expect((await friend.ok('GET', `/players/${ada.name}`)).avatar).toBe(avatar);
  });

  it('stays with a guest who signs up, and gives way to the account’s for one who signs in', async () => {
    const arrive = async (avatar) =>
      new Visitor(site.server, (await new Visitor(site.server).ok('POST', '/guests', { name: 'Ada', avatar })).token);
    const credentials = { name: 'Owl Keeper', password: PASSWORD };
    expect((await (await arrive('owl')).ok('POST', '/accounts', credentials)).user.avatar).toBe('owl');
    const { token } = await (await arrive('fox')).ok('POST', '/sessions', credentials);
    expect(await avatarOf(new Visitor(site.server, token))).toBe('owl');
  });

  it.each(['sheep', '../site', '', null, 3])('refuses the avatar %j', async (avatar) => {
    const ada = await guest(site.server);
    expectProblem(await ada.call('PUT', '/me/avatar', { avatar }), 400, 'malformed');
    expectProblem(await ada.call('POST', '/guests', { name: 'Ada', avatar }), 400, 'malformed');
  });
}
