import { hasPostgres } from '@crumbtrail/testkit/services';
import { useServer } from './support/databases';
import { dealToGuests } from './support/matches';
import { expectProblem, Visitor } from './support/visitor';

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

  it('slows a flood of new guests from one address', async () => {
    const answers = await times(400, () => new Visitor(site.server).call('POST', '/guests', { name: 'Guest' }));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([201, 429]));
  });
});
