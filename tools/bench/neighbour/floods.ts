import { MAX_UNPACKED_BYTES, writeCardWorkbook } from '@crumbtrail/cards';
import { range } from '@crumbtrail/engine';
import {
  API_ROOT,
  type ClientFrames,
  type League,
  LONGEST_NOTICE_MS,
  MAX_CARD_FILE_BYTES,
  MAX_LIST_ITEMS,
  MAX_MESSAGE_BYTES,
} from '@crumbtrail/protocol';
import { isFile, type RouteName, ROUTES, statusOf } from '@crumbtrail/protocol/routes';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { leagueRequest } from '../league-night';
import { game } from '../party';
import type { Call } from './call';
import type { Flood } from './flood';
import { type Dealt, METRICS_TOKEN, PASSWORD, type Person, type Scene } from './scene';

// The costliest use that we know of each route and frame.

export type MakeFlood = (scene: Scene) => Promise<Flood> | Flood;

type Who = Pick<Person, 'token'> | null;

/** `normalize` is quadratic on accents that are out of order. */
const accents = (bytes: number): string => `a${'\u0301\u0316'.repeat(Math.floor(bytes / 4))}`;
const LONG_TEXT = accents(MAX_MESSAGE_BYTES - 200);
const STALE = { id: 'one', prompt: 'none', command: { type: 'draw' } };
const HELLO = { text: 'Hello '.repeat(13) };
const WITH_BOTS = { game: game.id, seats: 2, bots: ['hard'], clock: { moveMs: 100, windowMs: 50, botMs: 0 } };

/** The template, with rows of numbers added until it nearly reaches the limit on unpacked size. */
async function fullWorkbook(): Promise<Uint8Array> {
  const sheet = 'xl/worksheets/sheet1.xml';
  const parts = unzipSync(await writeCardWorkbook(game, game.houseCards));
  const columns = ['', 'A'].flatMap((first) => range(26).map((index) => first + String.fromCharCode(65 + index)));
  const rowAt = (row: number): string =>
    `<row>${columns.map((column) => `<c r="${column}${row}"><v>1</v></c>`).join('')}</row>`;
  const count = Math.floor((MAX_UNPACKED_BYTES - 50_000) / rowAt(1000).length);
  const rows = range(count).map((index) => rowAt(100 + index));
  const xml = new TextDecoder().decode(parts[sheet]).replace('</sheetData>', `${rows.join('')}</sheetData>`);
  return zipSync({ ...parts, [sheet]: strToU8(xml) });
}

function call(who: Who, route: string, body?: object | string): Call {
  const [method = '', path = ''] = route.split(' ');
  return {
    method,
    path: API_ROOT + path,
    token: who?.token,
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  };
}

const requests = (wants: number, ...calls: Call[]): Flood => ({ kind: 'requests', wants, calls });
const page = (path: string, wants = 200, token?: string): Flood => requests(wants, { method: 'GET', path, token });

const byAnyone =
  (route: string, wants = 200, body?: object): MakeFlood =>
  () =>
    requests(wants, call(null, route, body));

const byAccount =
  (route: string, wants = 200, body?: object): MakeFlood =>
  async (scene) =>
    requests(wants, call((await scene.finished()).player, route, body));

const byAdmin =
  (route: string, wants: number, body?: object): MakeFlood =>
  async (scene) => {
    const { dispute, player } = await scene.finished();
    const filled = route.replace(':dispute', dispute).replace(':name', player.name);
    return requests(wants, call(await scene.admin(), filled, body));
  };

/** For a route with no flood of its own: one who may call it does so about a finished match, with an empty body. */
const plainFlood =
  (name: RouteName): MakeFlood =>
  async (scene) => {
    const route = ROUTES[name];
    const { match, table, dispute, player } = await scene.finished();
    const values: Record<string, string | undefined> = {
      ...{ matches: match, tables: table, disputes: dispute, people: player.id },
      ...{ name: player.name, game: game.id, seq: '1', hash: await scene.cardSet() },
    };
    const filled = name.replace(
      /([\w-]*)\/:(\w+)/g,
      (_, list: string, key: string) => `${list}/${values[key] ?? values[list] ?? 'none'}`,
    );
    const who = {
      open: null,
      anyone: null,
      user: player,
      account: player,
      moderator: await scene.admin(),
      admin: await scene.admin(),
    }[route.access];
    const needsBody = route.body && (isFile(route.body) || !route.body.safeParse({}).success);
    return requests(filled.includes('/none') ? 404 : needsBody ? 400 : statusOf(route), call(who, filled));
  };

/** The steps come in turn, so that each can undo the one before. */
const atTable =
  (wants: number, ...steps: [method: string, end: string, body?: object][]): MakeFlood =>
  async (scene) => {
    const { host, table } = await scene.gathering();
    return requests(wants, ...steps.map(([method, end, body]) => call(host, `${method} /tables/${table}${end}`, body)));
  };

const inMatch =
  (wants: number, ...steps: [end: string, body?: object][]): MakeFlood =>
  async (scene) => {
    const { host, match } = await scene.live();
    return requests(wants, ...steps.map(([end, body]) => call(host, `POST /matches/${match}/${end}`, body)));
  };

const asLatecomer =
  (...methods: string[]): MakeFlood =>
  async (scene) => {
    const [{ table }, guest] = [await scene.live(), await scene.guest()];
    return requests(200, ...methods.map((method) => call(guest, `${method} /tables/${table}/latecomers`)));
  };

/** The steps come in turn, about a night with all its entrants and a round's standings. */
const atNight =
  (role: 'anyone' | 'winner' | 'organiser' | 'admin', wants: number, ...routes: string[]): MakeFlood =>
  async (scene) => {
    const { night, winner } = await scene.night();
    const who = { anyone: null, winner, organiser: night.organiser, admin: await scene.admin() }[role];
    const fill = (route: string): string =>
      route.replace(':id', night.id).replace(':league', night.leagueId).replace(':user', winner.id);
    return requests(wants, ...routes.map((route) => call(who, fill(route))));
  };

/** For what would end the night that the other floods need. */
const inNewLeague =
  (wants: number, route: string): MakeFlood =>
  async (scene) => {
    const organiser = await scene.account();
    const { id, next } = await scene.call<League>(organiser, 'POST', '/leagues', leagueRequest());
    return requests(wants, call(organiser, route.replace(':league', id).replace(':id', next?.id ?? '')));
  };

const ENTRY = ['POST /tournaments/:id/entries', 'DELETE /tournaments/:id/entries'];
const REMOVAL = ['PUT /tournaments/:id/removals/:user', 'DELETE /tournaments/:id/removals/:user'];

const ROUTE_FLOODS: Readonly<Partial<Record<RouteName, MakeFlood>>> = {
  'GET /healthz': () => page('/healthz'),
  'GET /livez': () => page('/livez'),
  'GET /readyz': () => page('/readyz'),
  'GET /metrics': () => page('/metrics', 200, METRICS_TOKEN),
  // Only a demo has it.
  'POST /demo/visitors': byAnyone('POST /demo/visitors', 404),

  'POST /guests': () => requests(201, ...['Guest', LONG_TEXT].map((name) => call(null, 'POST /guests', { name }))),
  'POST /accounts': () =>
    requests(
      201,
      ...range(40).map((count) => call(null, 'POST /accounts', { name: `Flood${count}`, password: PASSWORD })),
    ),
  'POST /sessions': async (scene) => {
    const { name } = await scene.newAccount();
    const tries = [...range(9).map(() => ({ name, password: PASSWORD })), { name: LONG_TEXT, password: '' }];
    return requests(201, ...tries.map((body) => call(null, 'POST /sessions', body)));
  },
  'POST /recoveries': byAnyone('POST /recoveries', 401, { name: LONG_TEXT, code: 'wrong', password: PASSWORD }),
  'POST /first-admin': byAnyone('POST /first-admin', 401, { code: LONG_TEXT, password: PASSWORD }),
  'DELETE /sessions/:id': byAccount('DELETE /sessions/others', 204),

  'PATCH /me': async (scene) => requests(200, call((await scene.gathering()).host, 'PATCH /me', { name: 'Renamed' })),
  'PUT /me/avatar': async (scene) =>
    requests(200, call((await scene.gathering()).host, 'PUT /me/avatar', { avatar: 'owl' })),
  'DELETE /me': async (scene) => {
    const guests = await Promise.all(range(20).map(async () => (await scene.live()).host));
    return requests(204, ...guests.map((guest) => call(guest, 'DELETE /me')));
  },
  'GET /me/presence': async (scene) => requests(200, call((await scene.live()).host, 'GET /me/presence')),
  'PUT /me/password': async (scene) =>
    requests(204, call(await scene.newAccount(), 'PUT /me/password', { current: PASSWORD, password: PASSWORD })),
  'POST /me/recovery-code': byAccount('POST /me/recovery-code', 201, { password: PASSWORD }),

  'GET /matches': () =>
    requests(
      200,
      ...['', '?ranked=true', `?game=${game.id}&ranked=false`].map((query) => call(null, `GET /matches${query}`)),
    ),
  'POST /card-sets': async (scene) => {
    const [uploader, template] = [await scene.newAccount(), await scene.template()];
    const room = MAX_CARD_FILE_BYTES - Buffer.byteLength(template) - 100;
    const files = [
      `a,flavour,1,1,,,,${accents(room)}`,
      ','.repeat(room) + 'a',
      `a,b,c,${'d'.repeat(room / 1500 - 10)}\n`.repeat(1500),
    ];
    const upload = call(uploader, `POST /card-sets?game=${game.id}`);
    const bodies = [await fullWorkbook(), ...files.map((rows) => template + rows)];
    return requests(422, ...bodies.map((body) => ({ ...upload, body })));
  },
  'GET /card-templates/:game': byAnyone(`GET /card-templates/${game.id}?format=xlsx`),
  'GET /card-sets/:hash/file': async (scene) =>
    requests(200, call(null, `GET /card-sets/${await scene.cardSet()}/file?format=xlsx`)),
  'POST /card-sets/:hash/reports': async (scene) =>
    requests(204, call(await scene.guest(), `POST /card-sets/${await scene.cardSet()}/reports`, { card: 'novelty' })),
  'DELETE /me/card-sets/:hash': byAccount(`DELETE /me/card-sets/${'0'.repeat(64)}`, 204),
  'PUT /me/hiding': byAccount('PUT /me/hiding', 204, { hidden: false }),
  'PUT /me/blocks/:name': async (scene) => {
    const [blocker, { name }] = [await scene.newAccount(), await scene.account()];
    return requests(204, call(blocker, `PUT /me/blocks/${name}`), call(blocker, `DELETE /me/blocks/${name}`));
  },
  'POST /tables/:id/invitations': async (scene) => {
    const [host, { name }] = [await scene.newAccount(), await scene.account()];
    const { id } = await scene.call<{ id: string }>(host, 'POST', '/tables', { game: game.id, seats: 2 });
    return requests(204, call(host, `POST /tables/${id}/invitations`, { name }));
  },
  'DELETE /me/invitations/:table': byAccount('DELETE /me/invitations/none', 204),
  'POST /queue': async (scene) => {
    const account = await scene.account();
    return requests(202, call(account, 'POST /queue', { game: game.id }), call(account, 'DELETE /queue'));
  },

  'POST /tables': async (scene) => {
    const [guest, faulty] = [await scene.guest(), { ...WITH_BOTS, bots: range(MAX_LIST_ITEMS).map(() => 0) }];
    return requests(201, call(guest, 'POST /tables', WITH_BOTS), call(guest, 'POST /tables', faulty));
  },
  'PATCH /tables/:id': atTable(200, ['PATCH', '', { seats: 5 }], ['PATCH', '', { seats: 6 }]),
  'POST /tables/:id/seats': atTable(200, ['POST', '/seats'], ['DELETE', '/seats/0']),
  'DELETE /tables/:id/seats/:seat': atTable(200, ['DELETE', '/seats/0'], ['POST', '/seats']),
  'DELETE /tables/:id/removals/:user': atTable(200, ['DELETE', '/removals/nobody']),
  'POST /tables/:id/bots': atTable(200, ['POST', '/bots', { levels: ['easy'] }], ['DELETE', '/seats/5']),
  'POST /tables/:id/start': atTable(409, ['POST', '/start']),
  'POST /tables/:id/reopen': async (scene) => {
    const { host, table, match } = await scene.live();
    await scene.call(host, 'POST', `/matches/${match}/leave`);
    return requests(409, call(host, `POST /tables/${table}/reopen`));
  },
  'POST /tables/:id/latecomers': asLatecomer('POST', 'DELETE'),
  'DELETE /tables/:id/latecomers': asLatecomer('DELETE', 'POST'),
  'POST /tables/:id/members': async (scene) => {
    const { table, key } = await scene.gathering();
    return requests(200, call(await scene.guest(), `POST /tables/${table}/members`, { key }));
  },
  'GET /tables/:id/chat': atTable(200, ['GET', '/chat']),
  'POST /tables/:id/chat': atTable(201, ['POST', '/chat', HELLO], ['POST', '/chat', { text: LONG_TEXT }]),
  'POST /tables/:id/reports': async (scene) => {
    const { host, table } = await scene.gathering();
    return requests(204, call(host, `POST /tables/${table}/reports`, { user: host.id }));
  },

  'POST /matches/:id/audience-chat': async (scene) =>
    requests(201, call(await scene.newAccount(), `POST /matches/${(await scene.live()).match}/audience-chat`, HELLO)),
  'POST /matches/:id/commands': inMatch(409, ['commands', STALE]),
  'POST /matches/:id/remarks': inMatch(201, ['remarks', HELLO], ['remarks', { text: LONG_TEXT }]),
  'POST /matches/:id/leave': inMatch(204, ['leave']),
  'POST /matches/:id/return': inMatch(204, ['return'], ['leave']),
  'POST /matches/:id/pause': inMatch(204, ['pause'], ['resume']),
  'POST /matches/:id/resume': inMatch(204, ['resume'], ['pause']),

  'POST /matches/:id/disputes': inMatch(201, ['disputes', { seq: 1, text: HELLO.text }]),
  'POST /players/:name/reports': async (scene) =>
    requests(204, call(await scene.guest(), `POST /players/${(await scene.account()).name}/reports`, {})),
  'POST /disputes/:id/verdict': byAdmin('POST /disputes/:dispute/verdict', 200, { outcome: 'dismissed' }),
  'POST /measures': async (scene) => {
    const warning = { kind: 'warn', user: (await scene.guest()).id, forMs: 1000 };
    return requests(201, call(await scene.admin(), 'POST /measures', warning));
  },
  'GET /pairs/:one/:other': async (scene) =>
    requests(200, call(await scene.admin(), `GET /pairs/${(await scene.account()).id}/${(await scene.guest()).id}`)),
  'GET /pairs/:one/:other/teaming': async (scene) => {
    const [one, other] = [await scene.account(), await scene.guest()];
    return requests(200, call(await scene.admin(), `GET /pairs/${one.id}/${other.id}/teaming`));
  },
  'POST /reports/:id/closure': byAdmin('POST /reports/999999/closure', 404),
  'POST /measures/:id/reversal': async (scene) => {
    const [admin, warning] = [await scene.admin(), { kind: 'warn', user: (await scene.guest()).id, forMs: 60_000 }];
    const { id } = await scene.call<{ id: string }>(admin, 'POST', '/measures', warning);
    return requests(200, call(admin, `POST /measures/${id}/reversal`));
  },
  'PUT /players/:name/role': byAdmin('PUT /players/:name/role', 200, { role: 'player' }),

  'POST /tournaments': async (scene) => {
    const request = { ...leagueRequest(), startsAt: Date.now() + LONGEST_NOTICE_MS / 2 };
    return requests(201, call(await scene.newAccount(), 'POST /tournaments', request));
  },
  'POST /leagues': async (scene) => requests(201, call(await scene.newAccount(), 'POST /leagues', leagueRequest())),
  'GET /tournaments': atNight('anyone', 200, 'GET /tournaments'),
  'GET /tournaments/:id': atNight('anyone', 200, 'GET /tournaments/:id'),
  'GET /tournaments/:id/matches': atNight('anyone', 200, 'GET /tournaments/:id/matches'),
  'GET /leagues/:id': atNight('anyone', 200, 'GET /leagues/:league'),
  'POST /tournaments/:id/entries': atNight('winner', 200, ...ENTRY),
  'DELETE /tournaments/:id/entries': atNight('winner', 204, ...ENTRY.toReversed()),
  'PUT /tournaments/:id/hold': atNight('organiser', 200, 'PUT /tournaments/:id/hold'),
  'DELETE /tournaments/:id/hold': inNewLeague(200, 'DELETE /tournaments/:id/hold'),
  'PUT /tournaments/:id/removals/:user': atNight('organiser', 200, ...REMOVAL),
  'DELETE /tournaments/:id/removals/:user': atNight('organiser', 200, ...REMOVAL.toReversed()),
  'DELETE /tournaments/:id/name': atNight('admin', 204, 'DELETE /tournaments/:id/name'),
  'POST /tournaments/:id/start': inNewLeague(409, 'POST /tournaments/:id/start'),
  'POST /tournaments/:id/cancel': inNewLeague(200, 'POST /tournaments/:id/cancel'),
  'POST /leagues/:id/cancel': inNewLeague(200, 'POST /leagues/:league/cancel'),
  // The leagues that the floods above have made fill it.
  'GET /calendar.ics': atNight('anyone', 200, 'GET /calendar.ics'),
};

function frames(who: Who, wants: string, ...all: [event: string, data: unknown][]): Flood {
  return {
    kind: 'frames',
    wants,
    token: who?.token,
    frames: all.map(([event, data]) => JSON.stringify({ event, data })),
  };
}

/** With no answer of its own, an `unwatch` goes in turns with its `watch`. */
const watching =
  (wants: string, ...events: string[]): MakeFlood =>
  async (scene) => {
    const { player, table, match } = await scene.finished();
    const data: Dealt & { after: number } = { table, match, after: 0 };
    return frames(player, wants, ...events.map((event): [string, unknown] => [event, data]));
  };

const watchingNight =
  (...events: string[]): MakeFlood =>
  async (scene) => {
    const data = { tournament: (await scene.night()).night.id };
    return frames(await scene.guest(), 'tournament', ...events.map((event): [string, unknown] => [event, data]));
  };

const FRAME_FLOODS: Readonly<Record<keyof ClientFrames, MakeFlood>> = {
  ping: () => frames(null, 'pong', ['ping', {}]),
  command: async (scene) => {
    const { host, match } = await scene.live();
    return frames(host, 'refused', ['command', { match, ...STALE }]);
  },
  watch: watching('events', 'watch'),
  unwatch: watching('events', 'watch', 'unwatch'),
  'watch-table': watching('table', 'watch-table'),
  'unwatch-table': watching('table', 'watch-table', 'unwatch-table'),
  'watch-remarks': watching('remarks', 'watch-remarks'),
  'unwatch-remarks': watching('remarks', 'watch-remarks', 'unwatch-remarks'),
  'watch-chat': watching('chat', 'watch-chat'),
  'unwatch-chat': watching('chat', 'watch-chat', 'unwatch-chat'),
  'watch-audience': watching('audience', 'watch-audience'),
  'unwatch-audience': watching('audience', 'watch-audience', 'unwatch-audience'),
  'watch-audience-chat': watching('audience-chat', 'watch-audience-chat'),
  'unwatch-audience-chat': watching('audience-chat', 'watch-audience-chat', 'unwatch-audience-chat'),
  'watch-result': watching('result', 'watch-result'),
  'unwatch-result': watching('result', 'watch-result', 'unwatch-result'),
  'watch-lobby': watching('lobby', 'watch-lobby'),
  'unwatch-lobby': watching('lobby', 'watch-lobby', 'unwatch-lobby'),
  'watch-site': watching('site', 'watch-site'),
  'unwatch-site': watching('site', 'watch-site', 'unwatch-site'),
  'watch-online': watching('online', 'watch-online'),
  'unwatch-online': watching('online', 'watch-online', 'unwatch-online'),
  'watch-me': watching('me', 'watch-me'),
  'unwatch-me': watching('me', 'watch-me', 'unwatch-me'),
  'watch-tournament': watchingNight('watch-tournament'),
  'unwatch-tournament': watchingNight('watch-tournament', 'unwatch-tournament'),
};

/** What reaches the node without being a route or a frame of the API. */
const OTHER_FLOODS: Readonly<Record<string, MakeFlood>> = {
  'the home page': () => page('/'),
  'a table’s page': async (scene) => page(`/table/${(await scene.finished()).table}`),
  'a replay’s page': async (scene) => page(`/replay/${(await scene.finished()).match}`),
  'no such page': () => page('/nowhere', 404),
  'a bad token': () => page(`${API_ROOT}/me`, 401, 'wrong'),
  'the lobby, as 100 guests': async (scene) => {
    const guests = await Promise.all(range(100).map(() => scene.guest()));
    return requests(200, ...guests.map((guest) => call(guest, 'GET /lobby')));
  },
  'new sockets': async (scene) => ({ kind: 'upgrades', wants: 101, token: (await scene.guest()).token }),
  'the largest frames': () => frames(null, 'pong', ['ping', range(20).map(() => range(MAX_LIST_ITEMS).map(() => []))]),
  'pipelined requests': () => ({ kind: 'pipelines', wants: 200, path: `${API_ROOT}/site` }),
};

/** Made from the route table, so that a new route cannot be missed. */
export const FLOODS: Readonly<Record<string, MakeFlood>> = {
  ...Object.fromEntries(
    (Object.keys(ROUTES) as RouteName[]).map((name) => [name, ROUTE_FLOODS[name] ?? plainFlood(name)]),
  ),
  ...FRAME_FLOODS,
  ...OTHER_FLOODS,
};
