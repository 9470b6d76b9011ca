import { type Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

export interface Call {
  readonly method: string;
  /** From the site's root. */
  readonly path: string;
  readonly token?: string;
  readonly body?: string | Uint8Array;
}

/** Where a node listens, and the loopback address from which it is called. Each address has limits of its own. */
export interface Endpoint {
  readonly port: number;
  readonly localAddress: string;
}

export function headersFor(token: string | undefined): Record<string, string> {
  return token === undefined ? {} : { authorization: `Bearer ${token}` };
}

/** Unlike `fetch`, this can choose its own address. */
export function send(
  endpoint: Endpoint,
  { method, path, token, body }: Call,
  agent?: Agent,
): Promise<{ status: number; text: string }> {
  const headers = {
    ...headersFor(token),
    'content-type': 'application/json',
    'content-length': Buffer.byteLength(body ?? ''),
  };
  return new Promise((resolve, reject) => {
    const options = {
      ...endpoint,
      host: '127.0.0.1',
      method,
      path,
      headers: body === undefined ? headersFor(token) : headers,
      agent,
    };
    request(options, (response) => {
      text(response).then((answer) => resolve({ status: response.statusCode ?? 0, text: answer }), reject);
    })
      .on('error', reject)
      .end(body);
  });
}
