import type { IncomingMessage } from 'node:http';
import { API_ROOT } from '@crumbtrail/protocol';
import { type BeforeApplicationShutdown, Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Cluster } from '../cluster/cluster';
import { Limits, type RateLimit } from '../limits';
import { logDetail, logWarning } from '../log';
import { Metrics } from '../operations/metrics';
import { Pending } from '../pending';
import { asRefused } from '../refused';
import { Settings } from '../settings';
import { noteAddress } from './address';
import { sendProblem } from './problem.filter';
import { cameByHttps, payerAt, Proxies } from './proxies';
import { HTTPS_HEADERS } from './security-headers';

const PLAY_ROUTE = new RegExp(`^${API_ROOT}/(queue|tables(/:id(/seats)?)?|matches/:id/(view|events|commands))$`);
/** Files are cheap and a page needs dozens, and a probe must never be turned away. */
const FREE_ROUTE = /^\/(\*|healthz|livez|readyz|(table|players)\/:id\/?)$/;
/** How long a stopping node waits for the requests that it has begun. */
const PARTING_MS = 2000;

/** What every request passes first: it learns who is calling, and is counted, limited and timed. */
@Injectable()
export class Door implements OnModuleInit, BeforeApplicationShutdown {
  private readonly proxies: Proxies;
  private readonly requests = new Pending();
  private hasWarnedOfProxy = false;

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly settings: Settings,
    private readonly limits: Limits,
    private readonly cluster: Cluster,
    private readonly metrics: Metrics,
  ) {
    this.proxies = new Proxies(settings.trustedProxies);
  }

  onModuleInit(): void {
    this.fastify.addHook('onRequest', (request, reply, done) => {
      try {
        this.admit(request, reply);
      } catch (error) {
        return sendProblem(reply, asRefused(error));
      }
      done();
    });
    this.cluster.onDrain(() => this.requests.finished(PARTING_MS));
  }

  /** Requests are served all through a drain, since a proxy learns of it late. Fastify would cut off the last of them. */
  beforeApplicationShutdown(): Promise<void> {
    this.fastify.server.close();
    return this.requests.finished(PARTING_MS);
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
    const payer = payerAt(address);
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
    this.limitOn(route, raw.url ?? '')?.take(address);
  }

  private limitOn(route: string, url: string): RateLimit | null {
    if (PLAY_ROUTE.test(route)) return this.limits.playRequestsByAddress;
    return FREE_ROUTE.test(route) && !url.startsWith(API_ROOT) ? null : this.limits.requestsByAddress;
  }

  private warnOfProxy(address: string): void {
    if (this.hasWarnedOfProxy) return;
    this.hasWarnedOfProxy = true;
    logWarning('X-Forwarded-For was ignored. If this is your proxy, add it to CRUMBTRAIL_TRUSTED_PROXIES.', {
      address,
    });
  }
}
