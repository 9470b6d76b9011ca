import { json } from 'node:stream/consumers';
import { waitFor } from '@crumbtrail/testkit/services';
import { WebSocket } from 'ws';

class TestSocket {
  frames = [];
  closeCode = null;
  #taken = new Set();

  constructor(wire) {
    this.wire = wire;
    this.onFrame((frame) => this.frames.push(frame));
    wire.on('close', (code) => (this.closeCode = code));
  }

  onFrame(listener) {
    this.wire.on('message', (raw) => listener(JSON.parse(raw.toString())));
  }

  /** Resolves once the frame has left this process. */
  send(event, data) {
    return new Promise((resolve) => this.wire.send(JSON.stringify({ event, data }), resolve));
  }

  all(event) {
    return this.frames.filter((frame) => frame.event === event).map(({ data }) => data);
  }

  get events() {
    return this.all('events').flatMap(({ events }) => events);
  }

  /** The earliest frame with one of these names that has not been taken yet. */
  async next(...names) {
    const frame = await waitFor(`a frame named ${names.join(' or ')}`, () =>
      this.frames.find((candidate) => names.includes(candidate.event) && !this.#taken.has(candidate)),
    );
    this.#taken.add(frame);
    return frame;
  }

  /** Waits until the latest frame of that name passes `test`, and gives its data. */
  until(event, test = () => true) {
    return waitFor(`a ${event} frame for which ${test}`, () => {
      const latest = this.all(event).at(-1);
      return latest !== undefined && test(latest) && latest;
    });
  }

  async watch(match, options = {}) {
    this.send('watch', { match, after: 0, ...options });
    return (await this.next('events')).data;
  }

  command(match, request) {
    this.send('command', { match, ...request });
    return this.next('ack', 'refused');
  }

  /** Once this resolves, every frame that the server had sent before is here. */
  async flush() {
    this.send('ping', {});
    await this.next('pong');
  }

  closed() {
    return waitFor('the socket to close', () => this.closeCode);
  }
}

/** A refused upgrade rejects with an error that has the HTTP answer in `answer`. */
export function openSocket(server, headers = {}, onFrame = () => undefined, query = '') {
  const wire = new WebSocket(`ws://127.0.0.1:${server.port}/api/v1/ws${query}`, { headers });
  const socket = new TestSocket(wire);
  socket.onFrame(onFrame);
  return new Promise((resolve, reject) => {
    wire.on('open', () => resolve(socket)).on('error', reject);
    wire.on('unexpected-response', async (_request, response) => {
      const answer = {
        status: response.statusCode,
        headers: new Headers(response.headers),
        body: await json(response),
      };
      reject(Object.assign(new Error(`The upgrade was refused with ${answer.status}`), { answer }));
    });
  });
}

export function refusedUpgrade(server, headers) {
  return openSocket(server, headers).then(
    () => Promise.reject(new Error('The upgrade was accepted')),
    (error) => error.answer ?? Promise.reject(error),
  );
}
