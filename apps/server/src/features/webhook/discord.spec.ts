import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { sendMessage } from './discord';

let server, url, answer, requests;
beforeAll(async () => {
  server = createServer(async (request, response) => {
    requests.push({ url: request.url, ...(await json(request)) });
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${server.address().port}/hook/?wait=false`;
});
beforeEach(() => (requests = []));
afterEach(() => jest.useRealTimers());
afterAll(() => server.close());

function send(answering, { id = null, text = 'Hello', timeoutMs = 30_000, to = url } = {}) {
  answer = answering;
  return sendMessage(to, id, text, { timeoutMs, signal: new AbortController().signal });
}
const saying =
  (status, body = {}, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(JSON.stringify(body));

it.each([
  [200, {}, 'done', 'done'],
  [307, {}, 'refused', 'uneditable'],
  [400, { code: 50035 }, 'rejected', 'rejected'],
  [400, null, 'rejected', 'uneditable'],
  [401, { code: 50027 }, 'refused', 'refused'],
  [403, {}, 'refused', 'uneditable'],
  [404, { code: 10015 }, 'refused', 'refused'],
  [404, { code: 10008 }, 'refused', 'deleted'],
  [404, 'Not found', 'refused', 'uneditable'],
  [429, {}, 'limited', 'limited'],
  [501, {}, 'refused', 'uneditable'],
  [503, {}, 'failed', 'failed'],
])('takes %i %j as %s for a post and %s for an edit, and follows no redirect', async (status, body, ...kinds) => {
  const answering = saying(status, body, { location: '/elsewhere' });
  expect([(await send(answering)).kind, (await send(answering, { id: '5' })).kind]).toEqual(kinds);
  expect(requests.map((request) => request.url)).toEqual(['/hook/?wait=true', '/hook/messages/5']);
});

it.each([
  [429, { retry_after: 64.5 }, {}, 64_500],
  [429, { retry_after: 1.5 }, { 'retry-after': '2' }, 2000],
  [429, { retry_after: 0 }, {}, 250],
  [429, { retry_after: 1e30 }, {}, 86_400_000],
  [429, { retry_after: -1 }, { 'retry-after': 'soon' }, 5000],
  [503, {}, { 'retry-after': '30' }, 30_000],
  [200, {}, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '1.25' }, 1250],
  [200, {}, { 'x-ratelimit-remaining': '1', 'x-ratelimit-reset-after': '1.25' }, 0],
])('after %i %j %j waits %i ms', async (status, body, headers, waitMs) => {
  expect(await send(saying(status, body, headers))).toMatchObject({ waitMs });
});

it('takes only an id that is safe in a path', async () => {
  expect((await send(saying(200, { id: '123' }))).id).toBe('123');
  expect((await send(saying(200, { id: '../..' }))).id).toBeNull();
});

it('stops reading an endless answer', async () => {
  const endless = (response) => response.write('x'.repeat(10_000), (error) => error || endless(response));
  expect(await send(endless)).toMatchObject({ kind: 'done', id: null });
});

it('tells a request that hung from one that never left', async () => {
  jest.useFakeTimers();
  const hang = () => jest.advanceTimersByTime(300);
  expect(await send(hang, { timeoutMs: 300 })).toMatchObject({ kind: 'lost', reason: 'ETIMEDOUT' });
  // The server speaks no TLS, so the handshake fails.
  expect(await send(saying(200), { to: url.replace('http:', 'https:') })).toMatchObject({ kind: 'failed' });
});

it('cuts a text to Discord’s length, between two characters', async () => {
  await send(saying(204), { text: `a${'🐑'.repeat(1000)}` });
  expect(requests[0].content).toBe(`a${'🐑'.repeat(999)}`);
});
