import type { RouteName } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sessionKeyIn } from '../auth/authenticator';
import { Limits } from '../limits';
import { Queues } from '../scheduling/queues';
import { quickHash } from '../tokens';
import { addressOf } from './address';
import { maxFileBytesOf } from './bodies';

const SIGN_INS: readonly (RouteName | undefined)[] = ['POST /sessions', 'POST /accounts', 'POST /recoveries'];
/** Parsing the body is work, which must wait for the turn. */
const NAME = /"name"\s*:\s*"([^"]*)"/;

export function isCommand({ routeOptions }: FastifyRequest): boolean {
  return routeOptions.config.routeName === 'POST /matches/:id/commands';
}

/** A sign-in has no token yet, and waits long for its hash. It goes by its name, so that it waits for no neighbour's. */
function callerKeyOf({ routeOptions, raw, body }: FastifyRequest): string {
  const name = SIGN_INS.includes(routeOptions.config.routeName) ? NAME.exec(String(body))?.[1] : undefined;
  return name === undefined ? sessionKeyIn(raw.headers) : quickHash(name);
}

/** Makes every request wait for its sender's turn, whatever its route. */
@Injectable()
export class RequestTurns {
  private readonly turnEnds = new WeakMap<FastifyRequest, () => void>();

  constructor(
    private readonly queues: Queues,
    private readonly limits: Limits,
  ) {}

  /** A turn starts once the body has arrived and ends once the answer is made, so a slow connection holds none. */
  addHooks(fastify: FastifyInstance): void {
    // A file waits for its turn unread, since receiving hundreds at once would itself block the node.
    fastify.addHook('preParsing', (request, _reply, _payload, done) =>
      maxFileBytesOf(request.routeOptions.config.routeName) ? this.inTurn(request, () => done()) : done(),
    );
    fastify.addHook('preHandler', (request, _reply, done) => this.inTurn(request, done));
    fastify.addHook('onSend', (request, _reply, _payload, done) => {
      this.turnEnds.get(request)?.();
      done();
    });
  }

  inTurn(request: FastifyRequest, answer: () => void): void {
    // An upload has its turn already, as has a request for a missing file, which passes the hooks again for its 404.
    if (this.turnEnds.has(request)) return answer();
    const { method, raw, routeOptions } = request;
    const route = routeOptions.url ?? 'none';
    const isRead = method === 'GET' || method === 'HEAD';
    const sender = {
      address: addressOf(raw),
      lane: `${isRead ? 'GET' : method} ${route} ${callerKeyOf(request)}`,
      // Only reads are charged for time. Writes have their own rate limits, and the pages' files cost little.
      budget: isRead && route !== '/*' ? this.limits.readingTime : undefined,
    };
    this.queues[isCommand(request) ? 'moves' : 'requests'].add(sender, () => {
      // A change still counts if its sender has closed the page.
      if (isRead && raw.socket.destroyed) return undefined;
      const answered = new Promise<void>((resolve) => this.turnEnds.set(request, resolve));
      if (isCommand(request)) this.queues.arrivingCommands.track((request.params as { id: string }).id, answered);
      answer();
      return answered;
    });
  }
}
