import type { Socket } from 'node:net';
import { API_ROOT, MAX_MESSAGE_BYTES } from '@crumbtrail/protocol';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refused } from '../refused';
import { readBodies } from './bodies';
import { hasReadableHost, IncomingRequest } from './incoming';
import { endWithProblem, refusalFor, sendProblem } from './problem.filter';
import { SECURITY_HEADERS } from './security-headers';

/** The time within which a request must arrive whole. */
const REQUEST_TIMEOUT_MS = 30_000;

/** Fastify, set so that even what it refuses by itself is answered with a problem document. */
export function createHttpAdapter(): FastifyAdapter {
  const adapter = new FastifyAdapter({
    http: {
      IncomingMessage: IncomingRequest,
      requireHostHeader: false,
      headersTimeout: REQUEST_TIMEOUT_MS,
      connectionsCheckingInterval: 5000,
    },
    requestTimeout: REQUEST_TIMEOUT_MS,
    bodyLimit: MAX_MESSAGE_BYTES,
    forceCloseConnections: true,
    frameworkErrors: (error: Error, _request: FastifyRequest, reply: FastifyReply) =>
      sendProblem(reply.headers(SECURITY_HEADERS), refusalFor(error)),
    clientErrorHandler: (error: NodeJS.ErrnoException, socket: Socket) => {
      // A browser opens spare connections, and would take an answer on one for that of its next request.
      if (socket.bytesRead === 0) return void socket.destroy();
      const code = error.code === 'HPE_HEADER_OVERFLOW' ? 'too-large' : 'malformed';
      const detail =
        error.code === 'ERR_HTTP_REQUEST_TIMEOUT'
          ? `A request must arrive whole within ${REQUEST_TIMEOUT_MS / 1000} s.`
          : 'This is not an HTTP request that can be read.';
      endWithProblem(socket, new Refused(code, detail));
    },
  });

  const fastify = adapter.getInstance();
  readBodies(fastify);
  fastify.addHook('onRequest', (request, reply, done) => {
    reply.headers(SECURITY_HEADERS);
    if (request.url.startsWith(API_ROOT) || request.routeOptions.config.routeName)
      reply.header('cache-control', 'no-store');
    if (hasReadableHost(request.raw)) done();
    else sendProblem(reply, new Refused('malformed', 'The Host header cannot be read.'));
  });
  return adapter;
}
