import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { waitFor } from '@crumbtrail/testkit/services';

export const TOKEN = 'hush-hush';
const ROUTE = new RegExp(`^/api/webhooks/1/${TOKEN}(?:/messages/(\\d+))?$`);

/** Ways to answer a request. Each is given the response, and a function that carries the request out and returns the message. */
export const answers = {
  asDiscord: (response, carryOut) => response.end(JSON.stringify({ id: carryOut().id })),
  withNoId: (response, carryOut) => carryOut() && response.writeHead(204).end(),
  hang: (_response, carryOut) => carryOut(),
  cutOff: (response, carryOut) => carryOut() && response.destroy(),
  refuse:
    (status, body = {}, headers = {}) =>
    (response) =>
      response.writeHead(status, headers).end(JSON.stringify(body)),
};

/** Discord's webhook API, on loopback. */
export class StandIn {
  /** Each has `method`, `query`, `headers`, `body` and `at`. */
  requests = [];
  /** Each has `id`, and `versions`, which is all that it has said. */
  messages = [];
  scripts = [];
  server = createServer(async (request, response) => this.answer(request, await json(request), response));

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}/api/webhooks/1/${TOKEN}`;
    return this;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }

  /** Gives these answers, in turn, to the next requests about a message that has held `text`. */
  script(text, ...turns) {
    this.scripts.push({ text, turns });
  }

  messagesAbout(text) {
    return this.messages.filter(({ versions }) => versions.some((version) => version.includes(text)));
  }

  requestsAbout(text) {
    return this.requests.filter(({ subject }) => subject.includes(text));
  }

  /** Waits until the latest message that has held `text` matches, and gives what it says. */
  async until(text, pattern) {
    const latest = () => this.messagesAbout(text).at(-1)?.versions.at(-1);
    await waitFor('the webhook', () => pattern.test(latest() ?? ''), 30_000).catch(() => undefined);
    expect(latest()).toMatch(pattern);
    return latest();
  }

  answer({ method, url, headers }, body, response) {
    const { pathname, search } = new URL(url, this.url);
    const route = ROUTE.exec(pathname);
    const edited = this.messages.find(({ id }) => id === route?.[1]);
    const subject = [...(edited?.versions ?? []), body.content].join('\n');
    this.requests.push({ method, query: search, headers, body, subject, at: Date.now() });
    if (!route || method !== (edited ? 'PATCH' : 'POST')) return answers.refuse(404)(response);
    const carryOut = () => {
      const message = edited ?? { id: String(this.messages.length + 1), versions: [] };
      if (!edited) this.messages.push(message);
      message.versions.push(body.content);
      return message;
    };
    const script = this.scripts.find(({ text, turns }) => turns.length > 0 && subject.includes(text));
    return (script?.turns.shift() ?? answers.asDiscord)(response, carryOut);
  }
}
