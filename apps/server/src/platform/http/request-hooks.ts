import type { IncomingMessage } from 'node:http';
import { API_ROOT, type RouteName } from '@crumbtrail/protocol';
import { ROUTES } from '@crumbtrail/protocol/routes';
import { type BeforeApplicationShutdown, Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Cluster } from '../cluster/cluster';
import { InFlight } from '../in-flight';
import { Limits } from '../limits';
import { logDetail, logWarning } from '../log';
import { Metrics } from '../operations/metrics';
import type { RateLimit } from '../rate-limit';
import { asRefused } from '../refused';
import { Settings } from '../settings';
import { noteAddress } from './address';
import { limitConnections } from './connection-limits';
import { sendProblem } from './problem.filter';
import { addressKeyOf, cameByHttps, Proxies } from './proxies';
import { RequestTurns } from './request-turns';
import { HTTPS_HEADERS } from './security-headers';

/** Pages and their files are not limited, since they are cheap and a page needs dozens. A page with an id is, since its preview takes queries. */
const FILE_ROUTE = /^\/\*$|\.txt$/;
/** How long a stopping node waits for the requests that it has begun. */
const SHUTDOWN_WAIT_MS = 2000;

/** What every request passes first: it finds the visitor's address, and counts, limits, times and queues the request. */
@Injectable()
export class RequestHooks implements OnModuleInit, BeforeApplicationShutdown {
  private readonly proxies: Proxies;
  private readonly requests = new InFlight();
  private hasWarnedOfProxy = false;

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly settings: Settings,
    private readonly limits: Limits,
    private readonly cluster: Cluster,
    private readonly metrics: Metrics,
    private readonly turns: RequestTurns,
  ) {
    this.proxies = new Proxies(settings.trustedProxies);
  }

  onModuleInit(): void {
    this.fastify.addHook('onRequest', (request, reply, done) => {
      try {
        this.admit(request, reply);
      } catch (error) {
        // The refusal is queued too, or a flood would be answered as fast as it came.
        return this.turns.inTurn(request, () => sendProblem(reply, asRefused(error)));
      }
      done();
    });
    this.turns.addHooks(this.fastify);
    limitConnections(this.fastify.server, this.proxies, this.limits);
    this.cluster.onDrain(() => this.requests.finished(SHUTDOWN_WAIT_MS));
  }

  /** Requests are served all through a drain, since a proxy learns of it late. Fastify would cut off the last of them. */
  beforeApplicationShutdown(): Promise<void> {
    this.fastify.server.close();
    return this.requests.finished(SHUTDOWN_WAIT_MS);
  }

  /** Returns the visitor's address, as limits count it. */
  receive(request: IncomingMessage): string {
    const { headers } = request;
    const forwardedFor = headers['x-forwarded-for'];
    let address = request.socket.remoteAddress ?? '';
    if (this.proxies.trusts(address)) {
      address = this.proxies.visitorBehind(address, String(forwardedFor ?? ''));
    } else {
      delete headers['x-forwarded-proto'];
      if (forwardedFor !== undefined) this.warnOfProxy(address);
    }
    const payer = addressKeyOf(address);
    noteAddress(request, payer);
    return payer;
  }

  private get fastify(): FastifyInstance {
    return this.http.httpAdapter.getInstance<FastifyInstance>();
  }

  private admit({ raw, method, routeOptions }: FastifyRequest, reply: FastifyReply): void {
    // The pattern, since an address holds ids and whatever else its sender chose.
    const route = routeOptions.url ?? 'none';
    const finish = this.requests.begin();
    const startedAt = performance.now();
    reply.raw.once('close', () => {
      finish();
      const status = reply.raw.headersSent ? reply.statusCode : 'abandoned';
      const ms = performance.now() - startedAt;
      this.metrics.requests.observe({ method, route, status }, ms / 1000);
      logDetail('A request ended', { method, route, status, ms: Math.round(ms) });
    });

    const address = this.receive(raw);
    if (cameByHttps(raw.headers) || this.settings.publicOrigin?.startsWith('https:')) reply.headers(HTTPS_HEADERS);
    if (this.cluster.isDraining) reply.header('connection', 'close');
    this.limitOn(routeOptions.config.routeName, route, raw.url ?? '')?.take(address);
  }

  private limitOn(name: RouteName | undefined, pattern: string, url: string): RateLimit | null {
    const limit = name && ROUTES[name].limit;
    if (limit === 'none' || (FILE_ROUTE.test(pattern) && !url.startsWith(API_ROOT))) return null;
    return limit === 'play' ? this.limits.playRequestsByAddress : this.limits.requestsByAddress;
  }

  private warnOfProxy(address: string): void {
    if (this.hasWarnedOfProxy) return;
    this.hasWarnedOfProxy = true;
    logWarning('X-Forwarded-For was ignored. If this is your proxy, add it to CRUMBTRAIL_TRUSTED_PROXIES.', {
      address,
    });
  }
}
