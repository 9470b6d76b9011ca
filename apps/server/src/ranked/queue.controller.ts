import { API_ROOT, queueLeavingRequest, queueRequest, type QueueStatus, type User } from '@crumbtrail/protocol';
import { Controller, Delete, Get, HttpCode, Post, UseGuards } from '@nestjs/common';
import { CallerGuard, SignedInCaller } from '../accounts/caller.guard';
import type { SessionUser } from '../accounts/identity';
import { refuseUnder } from '../accounts/sanctions';
import { gameNamed } from '../games';
import { JsonBody, type Reader } from '../http/input';
import { Refused } from '../refused';
import { Queue } from './queue';

@Controller(`${API_ROOT}/queue`)
@UseGuards(CallerGuard)
export class QueueController {
  constructor(private readonly queue: Queue) {}

  @Post()
  @HttpCode(202)
  join(
    @SignedInCaller() caller: SessionUser,
    @JsonBody(queueRequest) body: Reader<typeof queueRequest>,
  ): Promise<QueueStatus> {
    refuseUnder('bar', caller);
    return this.queue.join(account(caller), body().game);
  }

  /** An account is in one queue at most, so it need not name the game. If it does, it leaves only that one. */
  @Delete()
  @HttpCode(204)
  async leave(
    @SignedInCaller() caller: User,
    @JsonBody(queueLeavingRequest) body: Reader<typeof queueLeavingRequest>,
  ): Promise<void> {
    const { game } = await this.queue.status(account(caller));
    const named = body().game;
    if (named === undefined || gameNamed(named).id === game) await this.queue.leave(caller);
  }

  @Get()
  status(@SignedInCaller() caller: User): Promise<QueueStatus> {
    return this.queue.status(account(caller));
  }
}

function account(caller: User): User {
  if (!caller.account) throw new Refused('accounts-only', 'Sign up with POST /api/v1/accounts. You keep your matches.');
  return caller;
}
