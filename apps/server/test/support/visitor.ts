import { randomUUID } from 'node:crypto';
import { checkAnswer } from './declared-answers';
import { openSocket } from './socket';

/** Someone who calls the API as an outside program would, with none of our client's code. */
export class Visitor {
  /** Every answer and frame that they have been sent. */
  received = [];

  constructor(server, token = null) {
    this.server = server;
    this.token = token;
  }

  get credentials() {
    return { ...this.server.proxyHeaders, ...(this.token !== null && { authorization: `Bearer ${this.token}` }) };
  }

  /** The same person, at another node. */
  at(server) {
    return new Visitor(server, this.token);
  }

  /** A body of text or bytes is sent as it is. */
  async call(method, path, body = undefined, headers = {}) {
    const response = await fetch(`${this.server.origin}/api/v1${path}`, {
      method,
      headers: { ...(body !== undefined && { 'content-type': 'application/json' }), ...this.credentials, ...headers },
      body: typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const read = response.headers.get('content-type')?.startsWith('text/') ? String : JSON.parse;
    const answer = { status: response.status, headers: response.headers, body: text ? read(text) : null };
    checkAnswer(method, path, answer);
    if (text) this.received.push(answer.body);
    return answer;
  }

  /** The body of an answer that must be a success. */
  async ok(method, path, body = undefined) {
    const answer = await this.call(method, path, body);
    if (answer.status >= 300) throw new Error(`${method} ${path} gave ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  view(match) {
    return this.ok('GET', `/matches/${match}/view`);
  }

  async events(match, after = 0) {
    return (await this.ok('GET', `/matches/${match}/events?after=${after}`)).events;
  }

  send(match, request) {
    return this.call('POST', `/matches/${match}/commands`, request);
  }

  connect() {
    return openSocket(this.server, this.credentials, (frame) => this.received.push(frame));
  }

  /** A socket that has sent `watch-TOPIC`, and has had its first answer. */
  async follow(topic, data = {}) {
    const socket = await this.connect();
    socket.send(`watch-${topic}`, data);
    await socket.until(topic);
    return socket;
  }
}

export async function guest(server, name = 'Guest') {
  return signedIn(server, await new Visitor(server).ok('POST', '/guests', { name }));
}

/** From the answer of a route that gives a token. */
export function signedIn(server, { token, user, recoveryCode }) {
  return Object.assign(new Visitor(server, token), { id: user.id, name: user.name, recoveryCode });
}

export function guests(server, count) {
  return Promise.all(Array.from({ length: count }, (_, index) => guest(server, `Guest${index}`)));
}

export function request(prompt, command) {
  return { id: randomUUID(), prompt, command };
}

export function expectProblem({ status, headers, body }, expectedStatus, code) {
  expect({ status, code: body.code }).toEqual({ status: expectedStatus, code });
  expect(headers.get('content-type')).toMatch(/^application\/problem\+json/);
  expect(body).toMatchObject({
    status,
    type: `urn:crumbtrail:problem:${code}`,
    title: expect.any(String),
    detail: expect.any(String),
  });
}
