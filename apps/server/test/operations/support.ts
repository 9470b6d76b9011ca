import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { waitFor } from '@crumbtrail/testkit/services';

export const METRICS_TOKEN = 'scrape-me-gently-now';

let addresses = 0;

/** From a range that is kept for tests. It is only ever named in a header. */
export function freshAddress() {
  return `198.18.0.${++addresses}`;
}

/** The same server, to which every request says, as a proxy would, that it comes from `address`. */
export function seenFrom(server, address = freshAddress()) {
  return Object.create(server, { proxyHeaders: { value: { 'x-forwarded-for': address } } });
}

export function times(count, act) {
  return Promise.all(Array.from({ length: count }, (_, index) => act(index)));
}

/** Each series by its name and labels, as Prometheus writes them. */
export async function scrape({ origin }) {
  const response = await fetch(`${origin}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
  const samples = (await response.text()).matchAll(/^([^#\n].*) (\S+)$/gm);
  return Object.fromEntries([...samples].map(([, series, value]) => [series, Number(value)]));
}

export async function statusOf({ origin }, path, headers = {}) {
  const response = await fetch(origin + path, { headers });
  await response.arrayBuffer();
  return response.status;
}

export function untilReady(server, status = 200) {
  return waitFor(`/readyz to be ${status}`, async () => (await statusOf(server, '/readyz')) === status);
}

/** Posts `count` times down one connection without waiting, and gives the statuses. */
export async function burst(server, count, path, header) {
  const socket = connect(server.port, '127.0.0.1');
  const one = (_, index) =>
    `POST ${path} HTTP/1.1\r\nHost: a\r\n${header}\r\n${index === count - 1 ? 'Connection: close\r\n' : ''}\r\n`;
  socket.write(Array.from({ length: count }, one).join(''));
  return [...(await text(socket)).matchAll(/HTTP\/1\.1 (\d+)/g)].map(([, status]) => Number(status));
}
