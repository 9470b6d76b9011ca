import {
  API_ROOT,
  disputeRequest,
  type OwnDispute,
  type OwnFindings,
  type Page,
  type User,
} from '@crumbtrail/protocol';
import { Body, Controller, Get, Param, Post, Query, UseGuards } from '@nestjs/common';
import { CallerGuard, SignedInCaller } from '../accounts/caller.guard';
import { cursorFrom, readBody, seqFrom } from '../refused';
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
  async file(@SignedInCaller() caller: User, @Param('id') id: string, @Body() body?: string): Promise<{ id: string }> {
    return { id: await this.disputing.file(caller, id, () => readBody(disputeRequest, body)) };
  }

  @Get('me/disputes')
  own(@SignedInCaller() caller: User, @Query('after') after: unknown): Promise<Page<OwnDispute>> {
    return this.disputing.filedBy(caller, cursorFrom(after));
  }
}
