import type { MatchLog } from '@crumbtrail/match';
import { RecordStore } from '@crumbtrail/postgres';
import { API_ROOT, type User } from '@crumbtrail/protocol';
import { Controller, Get, Param, Res, UseGuards } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Caller, CallerGuard } from '../accounts/caller.guard';
import { Matches } from '../matches/matches';
import { Records } from './records';

@Controller(API_ROOT)
@UseGuards(CallerGuard)
export class RecordsController {
  constructor(
    private readonly matches: Matches,
    private readonly records: Records,
    private readonly store: RecordStore,
  ) {}

  @Get('matches/:id/record')
  async record(
    @Caller() caller: User | null,
    @Param('id') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const { log } = await this.matches.current(caller, id);
    return asDownload(reply, log, await this.records.of(log));
  }

  @Get('keys')
  async keys(): Promise<{ keys: string[] }> {
    return { keys: await this.store.publicKeys() };
  }
}

export function asDownload(reply: FastifyReply, { header }: MatchLog, record: string): string {
  reply.type('application/json; charset=utf-8');
  reply.header('content-disposition', `attachment; filename="crumbtrail-${header.game}-${header.id}.json"`);
  return record;
}
