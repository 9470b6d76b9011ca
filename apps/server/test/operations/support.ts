import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { Visitor } from '../support/visitor';

export const METRICS_TOKEN = 'scrape-me-gently-now';

let addresses = 0;

/** From a range that is kept for tests. It is only ever named in a header. */
export function freshAddress() {
  return `198.18.0.${++addresses}`;
}

/** Somebody whose every request says, as a proxy would, that it comes from `address`. */
export class Forwarded extends Visitor {
  constructor(server, address, token = null) {
    super(server, token);
    this.address = address;
  }

  get credentials() {
    return { ...super.credentials, 'x-forwarded-for': this.address };
  }
}

export async function guestAt(server, address) {
  const { token, user } = await new Forwarded(server, address).ok('POST', '/guests', { name: 'Guest' });
  return Object.assign(new Forwarded(server, address, token), user);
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

/** Sends a request `count` times down one connection without waiting, and gives the statuses. */
export async function burst(server, count, path, headerFor) {
  const socket = connect(server.port, '127.0.0.1');
  const one = (_, index) =>
    `GET ${path} HTTP/1.1\r\nHost: a\r\n${headerFor(index)}\r\n${index === count - 1 ? 'Connection: close\r\n' : ''}\r\n`;
  socket.write(Array.from({ length: count }, one).join(''));
  return [...(await text(socket)).matchAll(/HTTP\/1\.1 (\d+)/g)].map(([, status]) => Number(status));
}
