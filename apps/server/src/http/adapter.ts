import type { Socket } from 'node:net';
import { API_ROOT, MAX_MESSAGE_BYTES } from '@crumbtrail/protocol';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refused } from '../refused';
import { hasReadableHost, IncomingRequest } from './incoming';
import { endWithProblem, refusalFor, sendProblem } from './problem.filter';

const SECURITY_HEADERS = {
  // Next's exported pages carry inline scripts and styles.
  'content-security-policy':
    "default-src 'self'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
};

/** Fastify, set so that even what it refuses by itself is answered with a problem document. */
export function createHttpAdapter(): FastifyAdapter {
  const adapter = new FastifyAdapter({
    http: { IncomingMessage: IncomingRequest, requireHostHeader: false },
    bodyLimit: MAX_MESSAGE_BYTES,
    forceCloseConnections: true,
    frameworkErrors: (error: Error, _request: FastifyRequest, reply: FastifyReply) =>
      sendProblem(reply, refusalFor(error)),
    clientErrorHandler: (error: NodeJS.ErrnoException, socket: Socket) => {
      const code = error.code === 'HPE_HEADER_OVERFLOW' ? 'too-large' : 'malformed';
      endWithProblem(socket, new Refused(code, 'This is not an HTTP request that can be read.'));
    },
  });

  const fastify = adapter.getInstance();
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'string' }, (_request, text, done) => done(null, text));
  fastify.addHook('onRequest', (request, reply, done) => {
    reply.headers(SECURITY_HEADERS);
    if (request.url.startsWith(API_ROOT)) reply.header('cache-control', 'no-store');
    if (hasReadableHost(request.raw)) done();
    else sendProblem(reply, new Refused('malformed', 'The Host header cannot be read.'));
  });
  return adapter;
}
