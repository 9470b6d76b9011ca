import type { Operations } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { bearerIn } from '../auth/authenticator';
import { Cluster } from '../cluster/cluster';
import { Route, type RouteCall } from '../http/route';
import { nodeStopping, Refused } from '../refused';
import { Settings } from '../settings';
import { isSameSecret } from '../tokens';
import { DatabaseProbe } from './database-probe';
import { Metrics } from './metrics';

@Controller()
export class OperationsController {
  constructor(
    private readonly settings: Settings,
    private readonly cluster: Cluster,
    private readonly database: DatabaseProbe,
    private readonly metrics: Metrics,
  ) {}

  /** It shows nothing of any person, so it is not put in the moderation log. */
  @Route('GET /operations')
  async read(): Promise<Operations> {
    return { database: await this.database.describe(), ...(await this.cluster.status()), now: Date.now() };
  }

  /** It does not check the database, since restarting a node would not bring that back. */
  @Route('GET /livez')
  live(): { status: 'ok' } {
    return { status: 'ok' };
  }

  @Route('GET /healthz')
  async health(): Promise<{ status: 'ok' }> {
    if (!(await this.database.answers())) throw new Refused('unavailable', 'The database is not answering.');
    return { status: 'ok' };
  }

  /** It does not check Kafka, since play goes on without it. */
  @Route('GET /readyz')
  async ready(): Promise<{ status: 'ok' }> {
    if (this.cluster.isDraining) throw nodeStopping();
    if (!(await this.database.isUp())) throw new Refused('unavailable', 'The database is not taking writes.');
    return { status: 'ok' };
  }

  @Route('GET /metrics')
  async report({ reply }: RouteCall<'GET /metrics'>): Promise<string> {
    const { metricsToken } = this.settings;
    if (metricsToken === null) throw new Refused('not-found', 'There is no such route.');
    if (!isSameSecret(bearerIn(reply.request.headers), metricsToken))
      throw new Refused('unauthorized', 'Send CRUMBTRAIL_METRICS_TOKEN as a bearer.');
    const report = await this.metrics.report();
    reply.type(this.metrics.contentType);
    return report;
  }
}
