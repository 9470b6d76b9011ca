import { timingSafeEqual } from 'node:crypto';
import { Controller, Get, Header, Headers, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { quickHash } from '../accounts/secrets';
import { Cluster } from '../cluster/cluster';
import { nodeStopping, Refused } from '../refused';
import { Settings } from '../settings';
import { DatabaseProbe } from './database-probe';
import { Metrics } from './metrics';

/** What proxies, supervisors and Prometheus ask of one node. */
@Controller()
export class ProbesController {
  constructor(
    private readonly settings: Settings,
    private readonly cluster: Cluster,
    private readonly database: DatabaseProbe,
    private readonly metrics: Metrics,
  ) {}

  /** It asks nothing of the database, since restarting a node would not bring that back. */
  @Get('livez')
  @Header('cache-control', 'no-store')
  live(): { status: 'ok' } {
    return { status: 'ok' };
  }

  /** Kafka has no say in it, since play goes on without. */
  @Get('readyz')
  @Header('cache-control', 'no-store')
  async ready(): Promise<{ status: 'ok' }> {
    if (this.cluster.isDraining) throw nodeStopping();
    if (!(await this.database.isUp())) throw new Refused('unavailable', 'The database is not answering.');
    return { status: 'ok' };
  }

  @Get('metrics')
  @Header('cache-control', 'no-store')
  async report(@Res({ passthrough: true }) reply: FastifyReply, @Headers('authorization') offer = ''): Promise<string> {
    const { metricsToken } = this.settings;
    if (metricsToken === null) throw new Refused('not-found', 'There is no such route.');
    const bearer = /^Bearer +(\S+)$/i.exec(offer)?.[1] ?? '';
    if (!timingSafeEqual(Buffer.from(quickHash(bearer)), Buffer.from(quickHash(metricsToken))))
      throw new Refused('unauthorized', 'Send CRUMBTRAIL_METRICS_TOKEN as a bearer.');
    const report = await this.metrics.report();
    reply.type(this.metrics.contentType);
    return report;
  }
}
