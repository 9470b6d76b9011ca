import {
  API_ROOT,
  disputeRequest,
  type OwnDispute,
  type OwnFindings,
  type Page,
  type User,
} from '@crumbtrail/protocol';
import { Controller, Get, Param, Post, Query, UseGuards } from '@nestjs/common';
import { CallerGuard, SignedInCaller } from '../accounts/caller.guard';
import { JsonBody, type Reader } from '../http/input';
import { cursorFrom, seqFrom } from '../refused';
import { Disputing } from './disputing';

@Controller(API_ROOT)
@UseGuards(CallerGuard)
export class DisputingController {
  constructor(private readonly disputing: Disputing) {}

  @Get('matches/:id/findings/:seq')
  findings(@SignedInCaller() caller: User, @Param('id') id: string, @Param('seq') seq: string): Promise<OwnFindings> {
    return this.disputing.findings(caller, id, () => seqFrom(seq));
  }

  @Post('matches/:id/disputes')
  async file(
    @SignedInCaller() caller: User,
    @Param('id') id: string,
    @JsonBody(disputeRequest) body: Reader<typeof disputeRequest>,
  ): Promise<{ id: string }> {
    return { id: await this.disputing.file(caller, id, body) };
  }

  @Get('me/disputes')
  own(@SignedInCaller() caller: User, @Query('after') after: unknown): Promise<Page<OwnDispute>> {
    return this.disputing.filedBy(caller, cursorFrom(after));
  }
}
