import { createHash } from 'node:crypto';
import fs, { mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { cleanUp, temporaryFolder } from '@crumbtrail/testkit/services';
import Fastify from 'fastify';
import { servePages } from './pages';

const PAGES = {
  '/': 'index.html',
  '/table/': 'table/index.html',
  '/table/index.html': 'table/index.html',
  '/table/abc': 'table/index.html',
  '/players/abc/': 'players/index.html',
  '/replay/abc': 'replay/index.html',
  '/nowhere': '404.html',
};

let folder, fastify;
let builds = 0;

const scriptOf = (file) => `start(\n'${file}', 'ż', ${builds})`;
const policyFor = (file) =>
  `script-src 'self' 'sha256-${createHash('sha256').update(scriptOf(file)).digest('base64')}'`;
const scriptPolicyOf = ({ headers }) => /script-src[^;]*/.exec(headers['content-security-policy'])[0];

function build() {
  builds++;
  for (const file of Object.values(PAGES)) {
    const path = join(folder, file);
    const html = `<head><script src="/a.js"></script><script id="a">${scriptOf(file)}</script></head>`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, html);
    writeFileSync(`${path}.gz`, gzipSync(html));
    utimesSync(path, builds, builds);
  }
}

beforeEach(async () => {
  folder = temporaryFolder();
  build();
  fastify = Fastify();
  const preview = { title: 'A match', description: '<script>steal()</script>' };
  const read = async () => preview;
  const previews = {
    ofPage: () => preview,
    ofTable: read,
    ofProfile: () => Promise.reject(new Error('Down')),
    ofReplay: read,
  };
  const site = { of: async () => ({ name: '</title><script>steal()</script>', origin: 'https://cards.example' }) };
  const sendNotFoundPage = await servePages(fastify, folder, previews, site);
  fastify.setNotFoundHandler((_request, reply) => sendNotFoundPage(reply));
});
afterEach(() => {
  jest.restoreAllMocks();
  return fastify.close();
});
afterAll(cleanUp);

describe.each(['identity', 'gzip'])('with the encoding %s', (encoding) => {
  const get = (url, headers = {}) => fastify.inject({ url, headers: { 'accept-encoding': encoding, ...headers } });

  it.each(Object.entries(PAGES))('%s allows its own inline script alone, after a rebuild too', async (url, file) => {
    expect(scriptPolicyOf(await get(url))).toBe(policyFor(file));
    build();
    expect(scriptPolicyOf(await get(url))).toBe(policyFor(file));
  });

  it('a 304 repeats the page’s policy', async () => {
    const again = await get('/table/abc', { 'if-none-match': (await get('/table/abc')).headers.etag });
    expect([again.statusCode, scriptPolicyOf(again)]).toEqual([304, policyFor('table/index.html')]);
  });
});

it('compresses a page for those who take that, and sends it again once it has changed', async () => {
  const get = (encoding, headers) => fastify.inject({ url: '/', headers: { 'accept-encoding': encoding, ...headers } });
  const [packed, plain] = [await get('br, gzip'), await get('gzip;q=0')];
  expect(gunzipSync(packed.rawPayload).toString()).toBe(plain.body);
  expect(plain.body).toContain('og:title');
  build();
  expect((await get('gzip', { 'if-none-match': packed.headers.etag })).statusCode).toBe(200);
});

it('reads the replay page once for each build', async () => {
  const reads = [jest.spyOn(fs, 'readFileSync'), jest.spyOn(fs.promises, 'readFile')];
  for (const id of ['a', 'b', 'c']) expect((await fastify.inject(`/replay/${id}`)).body).toContain('A match');
  expect(reads.flatMap(({ mock }) => mock.calls).filter(([path]) => String(path).startsWith(folder))).toHaveLength(1);
});

it('answers 503 for the moment in which a rebuild has removed the pages', async () => {
  rmSync(folder, { recursive: true });
  for (const url of ['/', '/replay/abc']) expect((await fastify.inject(url)).statusCode).toBe(503);
});
