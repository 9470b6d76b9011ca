import { waitFor } from '@crumbtrail/testkit/services';
import { seenFrom, times } from './operations/support';
import { account, freshName, PASSWORD, trySignIn } from './support/accounts';
import { tryUpload, upload, withFlavour } from './support/card-sets';
import { useServer } from './support/databases';
import { abandon, dealToGuests, DRAW, NO_CLOCK, openTable, PASS } from './support/matches';
import { expectProblem, guest, request, Visitor } from './support/visitor';

describe('limits on counts', () => {
  // A burst must outrun a limit's refill, and on a busy machine the embedded database is too slow for that.
  const node = useServer('postgres', { env: { CRUMBTRAIL_TRUSTED_PROXIES: 'loopback' }, isLongRunning: true });
  // Each test comes from an address of its own, since some use up an address's limits.
  const site = {};
  beforeEach(() => (site.server = seenFrom(node.server)));

  it('answers 429 to a burst of refused commands, and lets the other player go on', async () => {
    const { match, mover, rivals, prompt } = await dealToGuests(site.server);
    const socket = await rivals[0].person.connect();
    const burst = 1000;
    for (let count = 0; count < burst; count++) socket.send('command', { match, ...request(prompt, PASS) });
    await waitFor('an answer to each', () => socket.all('refused').length === burst);
    expect(new Set(socket.all('refused').map(({ code }) => code))).toEqual(new Set(['illegal', 'rate-limited']));
    expect((await mover.send(match, request(prompt, DRAW))).status).toBe(200);
  });

  it('never limits commands that are accepted', async () => {
    const { match, mover, prompt } = await dealToGuests(site.server);
    const draw = request(prompt, DRAW);
    for (let count = 0; count < 300; count++) expect((await mover.send(match, draw)).status).toBe(200);
  });

  it('answers 429 to too many tables, and says when to try again', async () => {
    const host = await guest(site.server);
    const table = { game: 'popcorn', seats: 2, clock: NO_CLOCK };
    const answers = await Promise.all(Array.from({ length: 150 }, () => host.call('POST', '/tables', table)));
    const refused = answers.find(({ status }) => status !== 201);
    expectProblem(refused, 429, 'rate-limited');
    expect(refused.headers.get('retry-after')).toBe('1');
  });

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
    const tables = await times(101, (index) => people[index % 2].ok('POST', '/tables', { game: 'popcorn', seats: 2 }));
    const socket = await people[0].connect();
    for (const { id } of tables) socket.send('watch-table', { table: id });
    expect((await socket.next('error')).data.code).toBe('rate-limited');
    expect(socket.all('table')).toHaveLength(100);

    socket.send('unwatch-table', { table: tables[0].id });
    socket.send('watch-table', { table: tables[100].id });
    for (const { id } of tables) expect((await socket.next('table')).data.id).toBe(id);
  });

  it('deals one person 100 live matches, by any route, and another once one has ended', async () => {
    const people = await times(4, () => guest(site.server));
    const [person, ...hosts] = people;
    const join = async (index) => {
      const { id } = await openTable(hosts[index % hosts.length]);
      return person.call('POST', `/tables/${id}/seats`);
    };
    const answers = await times(102, join);
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(100);

    const againstBot = () => person.call('POST', '/tables', { game: 'popcorn', seats: 2, bots: ['easy'] });
    const { id } = await openTable(person);
    for (const answer of [await againstBot(), await person.call('POST', `/tables/${id}/bots`, { levels: ['easy'] })]) {
      expectProblem(answer, 429, 'rate-limited');
      expect(answer.body.detail).toContain('100 matches');
    }
    const dealt = answers.findIndex(({ status }) => status === 200);
    await abandon([person, hosts[dealt % hosts.length]], answers[dealt].body.matchId);
    expect((await againstBot()).status).toBe(201);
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
    const answers = await times(16, (index) => guesses[index % guesses.length]());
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
