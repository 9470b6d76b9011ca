import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { MAX_MESSAGE_BYTES } from '@crumbtrail/protocol';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { asRefused, Refused } from '../refused';

const PROBLEM_TYPE = 'application/problem+json';

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly sendNotFoundPage: ((reply: FastifyReply) => void) | null) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const { url, headers, routeOptions } = host.switchToHttp().getRequest<FastifyRequest>();
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const refused = refusalFor(error, routeOptions.bodyLimit);
    const wantsPage = !url.startsWith('/api/') && headers.accept?.includes('text/html');
    if (refused.code === 'not-found' && wantsPage && this.sendNotFoundPage) {
      this.sendNotFoundPage(reply);
    } else {
      sendProblem(reply, refused);
    }
  }
}

/** Puts the refusals of Nest and Fastify into our own codes. */
export function refusalFor(error: unknown, bodyLimit = MAX_MESSAGE_BYTES): Refused {
  const status = error instanceof HttpException ? error.getStatus() : statusCodeOf(error);
  if (status === 404 || status === 414) return new Refused('not-found', 'There is no such route.');
  if (status === 413) return new Refused('too-large', `A body may be at most ${bodyLimit} bytes.`);
  if (status >= 400 && status < 500) return new Refused('malformed', 'The address or the headers cannot be read.');
  return asRefused(error);
}

function statusCodeOf(error: unknown): number {
  return error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
}

export function sendProblem(reply: FastifyReply, { problem, retryAfterSeconds }: Refused): void {
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  if (retryAfterSeconds !== null) reply.header('retry-after', retryAfterSeconds);
  void reply.status(problem.status).type(PROBLEM_TYPE).send(JSON.stringify(problem));
}

/** For a connection that never became a request. */
export function endWithProblem(socket: Duplex, { problem, retryAfterSeconds }: Refused): void {
  if (!socket.writable) return void socket.destroy();
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status] ?? ''}`,
    `Content-Type: ${PROBLEM_TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    ...(retryAfterSeconds === null ? [] : [`Retry-After: ${retryAfterSeconds}`]),
    'Connection: close',
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}
