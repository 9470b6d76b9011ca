import { PASSWORD } from '../support/accounts';
import { dealToGuests, DRAW, openTable } from '../support/matches';
import { rawRequest } from '../support/raw-http';
import { matchChanges, matchReads, tableChanges } from '../support/routes';
import { expectProblem, request } from '../support/visitor';

const shown = (value) =>
  (typeof value === 'string' ? value : JSON.stringify(value)).replace(/[^ -~]/g, '?').slice(0, 90);
const cases = (values) => values.map((value) => [shown(value), value]);

const NOT_OBJECTS = ['{', 'null', '[]', '7', '"text"', '\0', `${'['.repeat(8000)}${']'.repeat(8000)}`];
const NOT_UTF8 = Buffer.from([0xff, 0xfe, 0x7b]);
const BAD_IDS = ['', 'x'.repeat(65), 'a b', 'bot:1', 'é', 'a\0', 'a\n', 7, null, ['a']];
const BAD_NAMES = ['a', 'x'.repeat(21), '   ', 'a\0b', '<b>hi</b>', '\u3164\u3164\u3164', 'ab\ud800', 123, null, {}];

const BAD_TABLES = [
  ...[undefined, 'chess', '__proto__', 'popcorn\0', 1].map((game) => ({ game })),
  ...[undefined, 1, 7, -2, 2.5, '2', 1e21, null].map((seats) => ({ seats })),
  ...[['easy', 'easy'], ['genius'], [null], 'easy', {}].map((bots) => ({ bots })),
  ...[
    'fast',
    [],
    { moveMs: 99 },
    { moveMs: 86_400_001 },
    { moveMs: '100' },
    { windowMs: 49 },
    { windowMs: 60_001 },
    { windowMs: 50.5 },
    { quickMs: 49 },
    { bankMs: -1 },
    { bankMs: '60' },
    { windowMs: null, sealed: true },
    { sealed: 'yes' },
    { botMs: -1 },
    { botMs: 5001 },
    { botMs: null },
  ].map((clock) => ({ clock })),
  ...['secret', null].map((visibility) => ({ visibility })),
  { untimedWhenAlone: 1 },
];

/** A change may leave any field out, and has neither bots nor `untimedWhenAlone`. */
const BAD_CHANGES = BAD_TABLES.filter(({ game, seats, clock, visibility }) =>
  [game, seats, clock, visibility].some((field) => field !== undefined),
);

const BAD_MESSAGES = [
  {},
  { text: 'a', reaction: 'wow' },
  { reaction: '<b>' },
  ...[' ', 'x'.repeat(301), 'a\0b', 'a\nb', '\ud83c', 'a\u202eb', 7, null].map((text) => ({ text })),
  { text: `x${'\u0316'.repeat(28)}` },
];

const BAD_REPORTS = [
  ...[null, 'a\0', 7].map((user) => ({ user })),
  ...[0, -1, 1.5, 1e21, '1'].map((message) => ({ message })),
  ...['a\0', 'x'.repeat(301)].map((note) => ({ note })),
];

const MALFORMED_COMMANDS = [
  null,
  [],
  {},
  { type: 'constructor' },
  { type: ['draw'] },
  { type: 'draw', seat: 1 },
  { type: 'veto' },
  { type: 'veto', card: 7 },
  { type: 'play', card: 'x'.repeat(65) },
  { type: 'play', card: 'salted', slot: 1.5 },
  { type: 'play', card: 'salted', target: 1e21 },
  { type: 'play', card: 'salted', target: null },
  { type: 'fuse', fusion: 'fudge', slots: [0] },
];

/** These have a known shape, so they reach the rules and are stored as attempts. */
const ILLEGAL_COMMANDS = [
  ...['', 'no-such-card', '__proto__', 'a\0b', '\ud800', "'); --"].map((card) => ({ type: 'play', card })),
  ...['veto', 'counter', 'defend', 'keep', 'discard'].map((type) => ({ type, card: 'no-such-card' })),
  { type: 'fuse', fusion: 'fudge', slots: [-1, 2 ** 53 - 1], target: 9 },
  { type: 'fuse', fusion: 'no-such-card', slots: [0, 0] },
];

const WEBSOCKET = ['Connection: Upgrade, close', 'Upgrade: websocket', 'Sec-WebSocket-Version: 13'];
const KEY = `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`;
const HOST = 'Host: 127.0.0.1';

export function badInputTests(site) {
  let match, mover, prompt, table, socket, before;
  const everything = () =>
    Promise.all([mover.view(match), mover.ok('GET', `/tables/${table.id}`), mover.ok('GET', '/me')]);

  beforeAll(async () => {
    ({ match, mover, prompt } = await dealToGuests(site.server));
    table = await openTable(mover, { seats: 3 });
    socket = await mover.connect();
    before = await everything();
  });
  afterEach(async () => expect(await everything()).toEqual(before));

  it.each(cases([...NOT_OBJECTS, NOT_UTF8]))('refuses the body %s on every route', async (_, body) => {
    const underTable = ['seats', 'bots', 'start', 'members', 'chat', 'reports'].map(
      (route) => `/tables/${table.id}/${route}`,
    );
    const entrances = ['/guests', '/accounts', '/sessions', '/recoveries', '/me/recovery-code'];
    for (const path of [...entrances, '/tables', ...underTable, `/matches/${match}/commands`]) {
      expectProblem(await mover.call('POST', path, body), 400, 'malformed');
    }
    for (const route of ['PATCH /me', 'DELETE /me', 'PUT /me/password', `PATCH /tables/${table.id}`]) {
      expectProblem(await mover.call(...route.split(' '), body), 400, 'malformed');
    }
  });

  it('refuses a body over 16 KiB', async () => {
    const padded = JSON.stringify(request(prompt, DRAW)).padEnd(16 * 1024 + 1);
    expectProblem(await mover.send(match, padded), 413, 'too-large');
  });

  it.each(cases(BAD_NAMES))('refuses the name %s', async (_, name) => {
    expectProblem(await mover.call('POST', '/guests', { name }), 400, 'malformed');
    expectProblem(await mover.call('PATCH', '/me', { name }), 400, 'malformed');
    expectProblem(await mover.call('POST', '/accounts', { name, password: PASSWORD }), 400, 'malformed');
  });

  it.each(cases(BAD_TABLES))('refuses a table with %s', async (_, fault) => {
    expectProblem(await mover.call('POST', '/tables', { game: 'popcorn', seats: 2, ...fault }), 400, 'malformed');
  });

  it.each(cases(BAD_CHANGES))('refuses to change a table to %s', async (_, fault) => {
    expectProblem(await mover.call('PATCH', `/tables/${table.id}`, fault), 400, 'malformed');
  });

  it.each(cases(BAD_MESSAGES))('refuses the chat message %s', async (_, body) => {
    expectProblem(await mover.call('POST', `/tables/${table.id}/chat`, body), 400, 'malformed');
  });

  it.each(cases(BAD_REPORTS))('refuses a report with %s', async (_, fault) => {
    expectProblem(
      await mover.call('POST', `/tables/${table.id}/reports`, { user: mover.id, ...fault }),
      400,
      'malformed',
    );
  });

  it.each(cases([null, 7, ['a'], {}]))('refuses %s in place of a secret', async (_, secret) => {
    for (const [method, path, body] of [
      ['POST', '/accounts', { name: 'Somebody', password: secret }],
      ['POST', '/sessions', { name: 'Somebody', password: secret }],
      ['POST', '/recoveries', { name: 'Somebody', code: secret, password: PASSWORD }],
      ['PUT', '/me/password', { current: secret, password: PASSWORD }],
      ['POST', '/me/recovery-code', { password: secret }],
      ['DELETE', '/me', { password: secret }],
    ]) {
      expectProblem(await mover.call(method, path, body), 400, 'malformed');
    }
  });

  it.each(cases(['', 'a\0b', '\ud800', '\ufdfa'.repeat(2000)]))('knows no account named "%s"', async (_, name) => {
    const body = { name, code: name, password: PASSWORD };
    expectProblem(await mover.call('POST', '/recoveries', body), 401, 'wrong-password');
  });

  it.each(['', 'x', '1.', '1.%00', '1.a&after=2.b', `${'9'.repeat(20)}.a`])(
    'refuses the page after=%s',
    async (after) => {
      for (const list of ['/lobby/tables', '/lobby/matches', '/me/matches', '/matches']) {
        expectProblem(await mover.call('GET', `${list}?after=${after}`), 400, 'malformed');
      }
    },
  );

  it.each(cases(BAD_IDS))('refuses "%s" as an id, a prompt, a nonce or a key', async (_, id) => {
    expectProblem(await mover.send(match, { id, prompt, command: DRAW }), 400, 'malformed');
    expectProblem(await mover.send(match, request(id, DRAW)), 400, 'malformed');
    expectProblem(await mover.call('POST', `/tables/${table.id}/seats`, { nonce: id }), 400, 'malformed');
    expectProblem(await mover.call('POST', `/tables/${table.id}/start`, { nonce: id }), 400, 'malformed');
    expectProblem(await mover.call('POST', `/tables/${table.id}/members`, { key: id }), 400, 'malformed');
    const bots = { levels: ['easy'], nonce: id };
    expectProblem(await mover.call('POST', `/tables/${table.id}/bots`, bots), 400, 'malformed');
  });

  it.each(cases(MALFORMED_COMMANDS))('calls the command %s malformed', async (_, command) => {
    expectProblem(await mover.send(match, request(prompt, command)), 400, 'malformed');
    expect((await socket.command(match, request(prompt, command))).data.code).toBe('malformed');
  });

  it.each(cases(ILLEGAL_COMMANDS))('calls the command %s illegal', async (_, command) => {
    expectProblem(await mover.send(match, request(prompt, command)), 409, 'illegal');
    expect((await socket.command(match, request(prompt, command))).data.code).toBe('illegal');
  });

  it.each(cases(['missing', '%00', '%C3%A9', '__proto__', 'x'.repeat(500)]))(
    'finds nothing named %s',
    async (_, id) => {
      const reads = [`/tables/${id}`, `/tables/${id}/chat`, `/card-sets/${id}`];
      for (const path of [...reads, `/no-such-route`]) expectProblem(await mover.call('GET', path), 404, 'not-found');
      expectProblem(await mover.send(id, request(prompt, DRAW)), 404, 'not-found');
      for (const [method, path, body] of [
        ...matchReads(id),
        ...matchChanges(id),
        ...tableChanges(id),
        ['DELETE', `/sessions/${id}`],
      ]) {
        expectProblem(await mover.call(method, path, body), 404, 'not-found');
      }
      expectProblem(await mover.call('DELETE', `/tables/${table.id}/seats/${id}`), 404, 'not-found');
    },
  );

  it.each(['-1', '1.5', 'x', '', '1&after=2', '%00'])('refuses after=%s', async (after) => {
    expectProblem(await mover.call('GET', `/matches/${match}/events?after=${after}`), 400, 'malformed');
  });

  it.each([
    ['text that is not HTTP', ['hello there'], 400, 'malformed'],
    ['a broken escape', ['GET /api/v1/tables/%zz HTTP/1.1', HOST], 400, 'malformed'],
    ['no host', ['GET /api/v1/me HTTP/1.1'], 400, 'malformed'],
    ['a method that the route lacks', ['PUT /api/v1/guests HTTP/1.1', HOST], 404, 'not-found'],
    ['a method that nothing has', ['PROPFIND /api/v1/guests HTTP/1.1', HOST], 404, 'not-found'],
    ['a broken content type', ['POST /api/v1/guests HTTP/1.1', HOST, 'Content-Type: ;'], 400, 'malformed'],
    ['a broken length', ['POST /api/v1/guests HTTP/1.1', HOST, 'Content-Length: -1'], 400, 'malformed'],
    ['huge headers', ['GET /api/v1/me HTTP/1.1', HOST, `Cookie: ${'x'.repeat(20_000)}`], 413, 'too-large'],
    ['a socket at the wrong path', ['GET /api/v1/wss HTTP/1.1', HOST, ...WEBSOCKET, KEY], 404, 'not-found'],
    ['a socket with no key', ['GET /api/v1/ws HTTP/1.1', HOST, ...WEBSOCKET], 400, 'malformed'],
    ['a socket with a broken host', ['GET /api/v1/ws HTTP/1.1', 'Host: [', ...WEBSOCKET, KEY], 400, 'malformed'],
  ])('answers %s with a problem document', async (_, lines, status, code) => {
    expectProblem(await rawRequest(site.server, [...lines, 'Connection: close']), status, code);
  });

  const errorFor = async (frame) => {
    socket.wire.send(typeof frame === 'string' || Buffer.isBuffer(frame) ? frame : JSON.stringify(frame));
    return (await socket.next('error')).data.code;
  };

  it.each(
    cases([
      ...NOT_OBJECTS,
      '',
      NOT_UTF8,
      {},
      { event: 7 },
      ...[
        'watch',
        'unwatch',
        'command',
        ...['table', 'chat', 'remarks', 'audience', 'audience-chat'].flatMap((topic) => [
          `watch-${topic}`,
          `unwatch-${topic}`,
        ]),
      ].flatMap((event) => [undefined, null, {}, []].map((data) => ({ event, data }))),
      ...[undefined, -1, 1.5, '0'].map((after) => ({ event: 'watch', data: { match: 'a', after } })),
      { event: 'watch', data: { match: 'a\0', after: 0 } },
      { event: 'watch', data: { match: 'a', after: 0, legal: 1 } },
      { event: 'command', data: { match: 'a', id: 'a', prompt: '1' } },
      { event: 'command', data: { match: 'a', prompt: '1', command: DRAW } },
    ]),
  )('answers the frame %s with an error', async (_, frame) => {
    expect(await errorFor(frame)).toBe('malformed');
  });

  it('answers a text frame that is not UTF-8 with an error', async () => {
    socket.wire.send(NOT_UTF8, { binary: false });
    expect((await socket.next('error')).data.code).toBe('malformed');
  });

  it.each(['dance', '', 'constructor', 'close'])('knows no frame named "%s"', async (event) => {
    expect(await errorFor({ event, data: {} })).toBe('unknown-event');
  });

  it('says so when a frame names something that is not there', async () => {
    expect(await errorFor({ event: 'watch', data: { match: 'missing', after: 0 } })).toBe('not-found');
    expect(await errorFor({ event: 'watch-table', data: { table: 'missing' } })).toBe('not-found');
    expect(await errorFor({ event: 'watch-chat', data: { table: 'missing' } })).toBe('not-found');
    expect((await socket.command('missing', request(prompt, DRAW))).data.code).toBe('not-found');
  });
}
