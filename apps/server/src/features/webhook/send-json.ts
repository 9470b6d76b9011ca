import { type IncomingHttpHeaders, request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';

const LONGEST_ANSWER_BYTES = 64 * 1024;
/** Discord may block a client that does not name itself in this form. */
const USER_AGENT = 'DiscordBot (crumbtrail, 1)';

export interface Answer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  /** Empty if it was too long or was cut off. */
  readonly body: string;
}

export interface NoAnswer {
  readonly status: null;
  /** False if no connection was made, so that the request cannot have arrived. */
  readonly mayHaveArrived: boolean;
  /** Such as ECONNREFUSED. An error's message could name the host. */
  readonly code: string;
}

export interface Bounds {
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
}

/**
 * One request, on a connection of its own. It follows no redirect, and never rejects. Not `fetch`, which cannot tell a request
 * that never left from one whose answer was lost.
 */
export function sendJson(method: string, url: URL, json: unknown, bounds: Bounds): Promise<Answer | NoAnswer> {
  return new Promise((resolve) => {
    const isSecure = url.protocol === 'https:';
    const headers = { 'content-type': 'application/json', 'user-agent': USER_AGENT };
    const request = (isSecure ? httpsRequest : httpRequest)(url, {
      method,
      headers,
      agent: false,
      signal: bounds.signal,
    });
    let mayHaveArrived = false;
    let answer: Answer | null = null;
    const finish = (code = 'ECONNRESET'): void => {
      clearTimeout(timer);
      request.destroy();
      resolve(answer ?? { status: null, mayHaveArrived, code });
    };
    const timer = setTimeout(() => finish('ETIMEDOUT'), bounds.timeoutMs);

    request.on('socket', (socket) =>
      socket.once(isSecure ? 'secureConnect' : 'connect', () => (mayHaveArrived = true)),
    );
    request.on('error', (error: NodeJS.ErrnoException) => finish(error.code));
    request.on('response', (response) => {
      const head = { status: response.statusCode ?? 0, headers: response.headers };
      const chunks: Buffer[] = [];
      let bytes = 0;
      answer = { ...head, body: '' };
      response.on('data', (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > LONGEST_ANSWER_BYTES) finish();
        else chunks.push(chunk);
      });
      response.on('end', () => (answer = { ...head, body: Buffer.concat(chunks).toString() }));
      response.on('close', () => finish());
    });
    request.end(JSON.stringify(json));
  });
}
