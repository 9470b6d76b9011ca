// Preloaded into a test's server, this makes some of its channels late, each in its own order. A test that waits on one
// channel and then reads another passes on most runs. With the second one late, it fails on most.
const { IncomingMessage, Server } = require('node:http');
const { WebSocket } = require('ws');

const LAG_MS = 150;

/** @type {(prototype: object, method: string, isLate?: (first: unknown, second: unknown) => boolean) => void} */
function delay(prototype, method, isLate = () => true) {
  /** @type {unknown} */
  const original = Reflect.get(prototype, method);
  if (typeof original !== 'function') throw new Error(`There is no ${method} to delay`);
  /** @type {(this: object, ...args: unknown[]) => unknown} */
  const delayed = function (...args) {
    if (!isLate(args[0], args[1])) return Reflect.apply(original, this, args);
    setTimeout(() => void Reflect.apply(original, this, args), LAG_MS);
    return true;
  };
  Reflect.set(prototype, method, delayed);
}

/** @type {(path: RegExp) => void} */
function delayBrowsersRequests(path) {
  /** @type {(event: unknown, request: unknown) => boolean} */
  const isLate = (event, request) =>
    event === 'request' &&
    request instanceof IncomingMessage &&
    path.test(request.url ?? '') &&
    /Chrome/.test(request.headers['user-agent'] ?? '');
  delay(Server.prototype, 'emit', isLate);
}

/** The server writes frames straight to the stream that ws was given. */
function delayWritesToSockets() {
  /** @type {(event: unknown, request: unknown) => boolean} */
  const onEvent = (event, request) => {
    if (event === 'upgrade' && request instanceof IncomingMessage)
      for (const method of ['write', 'end', 'destroy']) delay(request.socket, method);
    return false;
  };
  delay(Server.prototype, 'emit', onEvent);
}

/** @type {Record<string, () => void>} */
const CHANNELS = {
  'frames-out': delayWritesToSockets,
  'frames-in': () => delay(WebSocket.prototype, 'emit', (event) => event === 'message' || event === 'close'),
  calls: () => delayBrowsersRequests(/^\/api\//),
  files: () => delayBrowsersRequests(/\.(js|css|json|svg)$/),
  // The browser tests delay this one, in the page.
  render: () => undefined,
};

for (const name of process.env['TEST_LAG']?.split(',') ?? []) {
  const makeLate = CHANNELS[name];
  if (!makeLate) throw new Error(`TEST_LAG takes ${Object.keys(CHANNELS).join(', ')}, not ${name}`);
  makeLate();
}
