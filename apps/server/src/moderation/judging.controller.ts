import { ModerationLogStore } from '@crumbtrail/postgres';
import {
  API_ROOT,
  type ChainAudit,
  type DisputeAudit,
  disputeQuery,
  type ListedDispute,
  type User,
  verdictRequest,
  type VoidPreview,
} from '@crumbtrail/protocol';
import { Controller, Delete, Get, HttpCode, Param, Post, Query, Res, UseGuards } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CallerGuard, Staff } from '../accounts/caller.guard';
import { Filter, JsonBody, type Reader } from '../http/input';
import { Voids } from '../ranked/voids';
import { Records } from '../records/records';
import { asDownload } from '../records/records.controller';
import { cursorFrom, seqFrom } from '../refused';
import { Audits } from './audits';
import { Clearance } from './clearance';
import { Judging } from './judging';

@Controller(API_ROOT)
@UseGuards(CallerGuard)
export class JudgingController {
  constructor(
    private readonly judging: Judging,
    private readonly clearance: Clearance,
    private readonly audits: Audits,
    private readonly records: Records,
    private readonly voids: Voids,
    private readonly looks: ModerationLogStore,
  ) {}

  @Get('disputes')
  async queue(
    @Staff('moderator') caller: User,
    @Filter(disputeQuery) filter: Reader<typeof disputeQuery>,
    @Query('after') after: unknown,
  ): Promise<{ disputes: readonly ListedDispute[]; next: string | null }> {
    const { items, next } = await this.judging.queue(caller, filter(), cursorFrom(after));
    return { disputes: items, next };
  }

  @Get('disputes/:id')
  open(@Staff('moderator') caller: User, @Param('id') id: string): Promise<DisputeAudit> {
    return this.judging.open(caller, id);
  }

  /** The one way to a private match's record for someone who was not at its table. */
  @Get('disputes/:id/record')
  async record(
    @Staff('moderator') caller: User,
    @Param('id') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const { log } = await this.clearance.forDispute(caller, id);
    await this.looks.noteLook(caller.id, 'open-record', { dispute: id, match: log.header.id });
    return asDownload(reply, log, await this.records.of(log));
  }

  @Post('disputes/:id/claim')
  @HttpCode(204)
  claim(@Staff('moderator') caller: User, @Param('id') id: string): Promise<void> {
    return this.judging.claim(caller, id, true);
  }

  @Delete('disputes/:id/claim')
  @HttpCode(204)
  release(@Staff('moderator') caller: User, @Param('id') id: string): Promise<void> {
    return this.judging.claim(caller, id, false);
  }

  @Post('disputes/:id/verdict')
  @HttpCode(200)
  judge(
    @Staff('moderator') caller: User,
    @Param('id') id: string,
    @JsonBody(verdictRequest) body: Reader<typeof verdictRequest>,
  ): Promise<ListedDispute | null> {
    return this.judging.judge(caller, id, body);
  }

  @Get('matches/:id/chains/:seq')
  async chain(
    @Staff('moderator') caller: User,
    @Param('id') id: string,
    @Param('seq') text: string,
  ): Promise<ChainAudit> {
    const log = await this.clearance.forMatch(caller, id);
    const seq = seqFrom(text);
    await this.looks.noteLook(caller.id, 'open-chain', { match: id, seq });
    return this.audits.audit(log, seq);
  }

  @Get('matches/:id/void-preview')
  async previewVoid(@Staff('moderator') caller: User, @Param('id') id: string): Promise<VoidPreview> {
    const log = await this.clearance.forMatch(caller, id);
    await this.looks.noteLook(caller.id, 'preview-void', { match: id });
    return this.voids.preview(log);
  }
}
