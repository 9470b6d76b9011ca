import { distinct } from '@crumbtrail/engine';
import { account, trySignIn } from '../support/accounts';
import { useServer } from '../support/databases';
import { guest, signedIn, Visitor } from '../support/visitor';
import { declaredFrames, declaredRoutes } from './access/declared';
import { SCENES } from './access/scenes';
import { FRAMES, ROLES, ROUTES } from './access/table';
import { addStaff, MODERATED, sanction } from './support';

const site = useServer('embedded', MODERATED);

const OUTSIDE_THE_API = ['/healthz', '/livez', '/readyz', '/metrics'];

const namesIn = (rows) => distinct(rows.map(([name]) => name)).sort();

describe('the table', () => {
  it('has a row for every route', () => expect(namesIn(ROUTES)).toEqual(declaredRoutes().sort()));
  it('has a row for every frame', () => expect(namesIn(FRAMES)).toEqual(declaredFrames().sort()));
});

describe('each role', () => {
  const cast = {};
  const untouched = new Map();
  beforeAll(async () => {
    const { server } = site;
    const admin = signedIn(server, (await trySignIn(server, 'admin')).body);
    Object.assign(cast, { admin, anonymous: new Visitor(server) });
    for (const role of ['player', 'seated', 'bystander']) cast[role] = await account(server);
    for (const role of ['moderator', 'involved', 'banned']) cast[role] = await addStaff({ server, admin });
    await sanction(admin, 'ban', cast.banned);
  });

  /** A scene is reused until a request changes something in it. */
  async function expectOutcomes(name, { rest, ...named }, changes, attempt) {
    const outcomes = {};
    cast.guest = await guest(site.server);
    for (const role of ROLES) {
      if (!untouched.has(name)) untouched.set(name, await SCENES[name](cast));
      outcomes[role] = await attempt(cast[role], untouched.get(name));
      if (changes && outcomes[role] === 'ok') untouched.delete(name);
    }
    expect(outcomes).toEqual({ ...Object.fromEntries(ROLES.map((role) => [role, rest])), ...named });
  }

  const casesIn = (rows) =>
    rows.flatMap(([name, scenes, ...more]) =>
      Object.entries(scenes).map(([scene, expected]) => [name, scene, { expected, more }]),
    );

  it.each(casesIn(ROUTES))('gets the listed answer from %s (%s)', (route, name, { expected, more: [body] }) => {
    const [method, pattern] = route.split(' ');
    return expectOutcomes(name, expected, method !== 'GET', async (person, scene) => {
      const path = pattern.replace(/([\w-]*)\/:(\w+)/g, (_, list, key) => `${list}/${scene[key] ?? scene[list]}`);
      const sent = typeof body === 'function' ? body(cast, scene) : body;
      const answer = await person.call(method, OUTSIDE_THE_API.includes(path) ? `/../..${path}` : path, sent);
      return answer.status < 300 ? 'ok' : answer.body.code;
    });
  });

  it.each(casesIn(FRAMES))(
    'gets the listed answer to the frame %s (%s)',
    (event, name, { expected, more: [dataIn, answer] }) =>
      expectOutcomes(name, expected, false, async (person, scene) => {
        const socket = await person.connect().catch((error) => error);
        if (socket.answer) return socket.answer.body.code;
        await socket.send(event, dataIn(scene));
        // A frame with no answer is done once a later watch has had its turn.
        if (!answer) await socket.send('watch-lobby', {});
        const frame = await socket.next(answer ?? 'lobby', 'error', 'refused');
        socket.wire.close();
        return frame.data.code ?? 'ok';
      }),
  );

  it('is told that the site is no demo, and no longer empty', async () => {
    await SCENES.live(cast);
    expect(await cast.anonymous.ok('GET', '/site')).toMatchObject({ demo: false, isEmpty: false });
  });

  it('sees no hand in a live match but its own', async () => {
    const { matches: match } = await SCENES.live(cast);
    const seenBy = async (role) => [await cast[role].view(match), await cast[role].events(match)];
    const [view, events] = await seenBy('anonymous');
    expect(distinct(view.summary.hands.flat())).toEqual([null]);
    for (const role of ['moderator', 'admin']) expect(await seenBy(role)).toEqual([view, events]);
    expect(distinct((await cast.involved.view(match)).summary.hands[0])).toEqual([null]);
  });
});
