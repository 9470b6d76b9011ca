import { hasPostgres } from '@crumbtrail/testkit/services';
import { account, freshName, PASSWORD, trySignIn } from './support/accounts';
import { tryUpload, upload, withFlavour } from './support/card-sets';
import { useServer } from './support/databases';
import { dealToGuests, openTable } from './support/matches';
import { expectProblem, guest, Visitor } from './support/visitor';

describe('limits on counts', () => {
  const site = useServer(hasPostgres() ? 'postgres' : 'embedded');
  const times = (count, act) => Promise.all(Array.from({ length: count }, act));

  it('keeps 60 remarks of a seat’s burst, and still hears the other seat', async () => {
    const { match, people } = await dealToGuests(site.server);
    const say = (person) => person.call('POST', `/matches/${match}/remarks`, { text: 'Again' });
    const refused = (await times(70, () => say(people[0]))).filter(({ status }) => status !== 201);
    expect(refused).toHaveLength(10);
    expectProblem(refused[0], 429, 'rate-limited');
    expect((await say(people[1])).status).toBe(201);
  });

  it('lets a socket watch 100 things, and another once it has dropped one', async () => {
    const { people } = await dealToGuests(site.server);
    const tables = await times(101, (_, index) =>
      people[index % 2].ok('POST', '/tables', { game: 'popcorn', seats: 2 }),
    );
    const socket = await people[0].connect();
    for (const { id } of tables) socket.send('watch-table', { table: id });
    expect((await socket.next('error')).data.code).toBe('rate-limited');
    expect(socket.all('table')).toHaveLength(100);

    socket.send('unwatch-table', { table: tables[0].id });
    socket.send('watch-table', { table: tables[100].id });
    for (const { id } of tables) expect((await socket.next('table')).data.id).toBe(id);
  });

  /** A slow machine earns a few more as it goes, so this asks only that the limit comes, and not too soon. */
  const expectLimitAfter = async (burst, act) => {
    let allowed = 0;
    let answer;
    while ((answer = await act()).status !== 429 && allowed < burst * 5) allowed++;
    expectProblem(answer, 429, 'rate-limited');
    expect(allowed).toBeGreaterThanOrEqual(burst);
  };

  it.each([
    ['messages', 15, (person, id) => person.call('POST', `/tables/${id}/chat`, { reaction: 'wow' })],
    ['reports', 10, (person, id) => person.call('POST', `/tables/${id}/reports`, { user: person.id })],
    ['downloads', 5, (person) => person.call('GET', '/me/data')],
    ['changes of name', 20, (person) => person.call('PATCH', '/me', { name: 'Again' })],
  ])('slows one person’s %s after %i', async (_, burst, act) => {
    const person = await guest(site.server);
    const { id } = await openTable(person);
    await expectLimitAfter(burst, () => act(person, id));
  });

  it('keeps 50 card sets of a burst, takes one of them again or another in its place, and then slows uploads', async () => {
    const person = await account(site.server);
    const files = await times(53, () => withFlavour(site.server));
    const answers = await Promise.all(files.map((file) => tryUpload(person, file)));
    const [kept, refused] = [201, 409].map((status) => answers.findIndex((answer) => answer.status === status));
    expect(answers.filter(({ status }) => status === 201)).toHaveLength(50);
    expectProblem(answers[refused], 409, 'too-many-sets');
    const { hash } = await upload(person, files[kept]);
    await person.ok('DELETE', `/me/card-sets/${hash}`);
    await upload(person, files[refused]);
    await expectLimitAfter(5, () => tryUpload(person, ''));
  });

  it('slows wrong guesses at one account, by every route and spelling, and counts no right ones', async () => {
    const [victim, other] = await times(2, () => account(site.server));
    const guesses = [
      () => trySignIn(site.server, victim.name.toUpperCase(), 'wrong'),
      () => new Visitor(site.server).call('POST', '/recoveries', { name: victim.name, code: 'x', password: PASSWORD }),
      () => victim.call('DELETE', '/me', { password: 'wrong' }),
      () => victim.call('PUT', '/me/password', { current: 'wrong', password: PASSWORD }),
    ];
    const answers = await times(16, (_, index) => guesses[index % guesses.length]());
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), ...Array(6).fill(429)]);
    for (let count = 0; count < 11; count++) expect((await trySignIn(site.server, other.name)).status).toBe(201);
  });

  it('slows guesses at many accounts from one address', async () => {
    const guess = () =>
      new Visitor(site.server).call('POST', '/recoveries', { name: freshName(), code: 'x', password: PASSWORD });
    await expectLimitAfter(50, guess);
  });

  it('slows sign-ups from one address', async () => {
    const body = { name: freshName(), password: PASSWORD };
    const answers = await times(50, () => new Visitor(site.server).call('POST', '/accounts', body));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([201, 409, 429]));
  });

  it('slows a flood of new guests from one address', async () => {
    const answers = await times(400, () => new Visitor(site.server).call('POST', '/guests', { name: 'Guest' }));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([201, 429]));
  });
});
