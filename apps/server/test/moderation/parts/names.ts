import { range } from '@crumbtrail/engine';
import { popcorn } from '@crumbtrail/popcorn';
import { cardSetHash } from '@crumbtrail/record';
import { account, freshName, PASSWORD, signIn } from '../../support/accounts';
import { upload, withFlavour } from '../../support/card-sets';
import { openTable } from '../../support/matches';
import { expectProblem, guest, signedIn, Visitor } from '../../support/visitor';
import { reportsOn, reverse, sanction } from '../support';

const nameOf = async (person) => (await person.ok('GET', '/me')).user.name;

export function nameTests(site) {
  const reset = ({ id }) => site.moderator.ok('POST', '/measures', { kind: 'reset-name', user: id });
  const signUp = (name, caller = new Visitor(site.server)) =>
    caller.call('POST', '/accounts', { name, password: PASSWORD });

  it('a reset name goes from open sockets, still signs in, cannot be taken, and can be given back', async () => {
    const [person, stranger] = [await account(site.server), new Visitor(site.server)];
    const socket = await stranger.follow('table', { table: (await openTable(person)).id });
    const measure = await reset(person);
    expect(measure.words).toEqual([person.name]);

    const { players } = await socket.until('table', (table) => table.players[0].name !== person.name);
    expect(players[0].name).toMatch(/^Player \w+$/);
    expectProblem(await stranger.call('GET', `/players/${person.name}`), 404, 'not-found');
    expect(await signIn(person)).toMatchObject({ id: person.id, name: players[0].name });
    for (const name of [person.name, players[0].name]) expectProblem(await signUp(name), 409, 'name-taken');

    await reverse(site.admin, measure);
    await socket.until('table', (table) => table.players[0].name === person.name);
  });

  it('several resets of one name at once all go through, and so do their reversals', async () => {
    const person = await account(site.server);
    const measures = await Promise.all(range(6).map(() => reset(person)));
    await Promise.all(measures.map((measure) => reverse(site.admin, measure)));
    expect(await nameOf(person)).toBe(person.name);
  });

  it.each([
    ['oldest', [0, 1]],
    ['newest', [1, 0]],
  ])('two resets, reversed %s first, give the name back with the second', async (_, [first, second]) => {
    const person = await account(site.server);
    const measures = [await reset(person), await reset(person)];
    await reverse(site.admin, measures[first]);
    expect(await nameOf(person)).toMatch(/^Player /);
    await reverse(site.admin, measures[second]);
    expect(await nameOf(await signIn(person))).toBe(person.name);
  });

  it('a guest cannot take a reset name back, and keeps a new one through the reversal', async () => {
    const person = await guest(site.server, 'Vile Lout');
    const measure = await reset(person);
    expectProblem(await person.call('PATCH', '/me', { name: 'ViIe-Lout' }), 409, 'name-taken');
    expectProblem(await signUp('Vile Lout', person), 409, 'name-taken');
    await person.ok('PATCH', '/me', { name: 'Polite' });
    await reverse(site.admin, measure);
    expect(await nameOf(person)).toBe('Polite');
  });

  it.each(['mute', 'bar', 'ban'])('an erased account’s name stays barred while its %s runs', async (kind) => {
    const person = await account(site.server);
    const measure = await sanction(site.moderator, kind, person);
    await person.ok('DELETE', '/me', { password: PASSWORD });
    expectProblem(await signUp(person.name.toUpperCase()), 409, 'name-taken');
    expectProblem(await new Visitor(site.server).call('POST', '/guests', { name: person.name }), 409, 'name-taken');

    await reverse(site.admin, measure);
    expect((await signUp(person.name)).status).toBe(201);
  });

  it('a muted guest stays muted, by signing up or by signing in', async () => {
    const [one, other, owner] = [
      await guest(site.server, freshName()),
      await guest(site.server),
      await account(site.server),
    ];
    for (const person of [one, other]) await sanction(site.moderator, 'mute', person);
    expectProblem(await signUp(freshName(), one), 403, 'muted');
    const answers = [
      await signUp(one.name, one),
      await other.call('POST', '/sessions', { name: owner.name, password: PASSWORD }),
    ];
    for (const person of answers.map(({ body }) => signedIn(site.server, body))) {
      const { id } = await openTable(person);
      expectProblem(await person.call('POST', `/tables/${id}/chat`, { text: 'Hello' }), 403, 'muted');
    }
  });

  it('a card’s name can be reported, hidden wherever its set is read, and shown again', async () => {
    const [owner, reporter] = [await account(site.server), await guest(site.server)];
    const rude = freshName('Rude');
    const { hash } = await upload(owner, await withFlavour(site.server, rude));
    const report = (card, set = hash) => reporter.call('POST', `/card-sets/${set}/reports`, { card });
    const readAll = async () =>
      JSON.stringify(await Promise.all(['', '/file'].map((path) => reporter.ok('GET', `/card-sets/${hash}${path}`))));
    await Promise.all([report('novelty'), report('novelty')]);
    expect(await reportsOn(site.moderator, owner)).toMatchObject([
      { card: { cardSet: hash, id: 'novelty' }, evidence: { said: [{ text: rude }] } },
    ]);
    expectProblem(await report('none\0'), 404, 'not-found');
    expectProblem(await report('salted', cardSetHash(popcorn.houseCards)), 404, 'not-found');

    const hide = () => site.moderator.call('POST', '/measures', { kind: 'hide-card', cardSet: hash, card: 'novelty' });
    const [hidden, again] = (await Promise.all([hide(), hide()])).sort((a, b) => a.status - b.status);
    expect(hidden.body).toMatchObject({ user: { id: owner.id }, words: [rude] });
    expectProblem(again, 409, 'decided');
    expect(await readAll()).not.toContain(rude);
    expect((await owner.ok('GET', '/me/status')).measures).toMatchObject([{ kind: 'hide-card' }]);

    await reverse(site.admin, hidden.body);
    expect(await readAll()).toContain(rude);
  });
}
