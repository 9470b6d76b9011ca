import { API_ROOT, type Operations, type User } from '@crumbtrail/protocol';
import { Controller, Get, UseGuards } from '@nestjs/common';
import { CallerGuard, Staff } from '../accounts/caller.guard';
import { Cluster } from '../cluster/cluster';
import { DatabaseProbe } from './database-probe';

@Controller(API_ROOT)
@UseGuards(CallerGuard)
export class OperationsController {
  constructor(
    private readonly cluster: Cluster,
    private readonly database: DatabaseProbe,
  ) {}

  /** It shows nothing of any person, so the look is not logged. */
  @Get('operations')
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- the parameter's decorator is the check
  async read(@Staff('admin') _caller: User): Promise<Operations> {
    const database = await this.database.describe();
    const { node, feed, isFeedUp, outboxBacklog, nodes } = await this.cluster.status();
    return { now: Date.now(), database, node, feed, isFeedUp, outboxBacklog, nodes };
  }
}
