import { ProfileStore } from '@crumbtrail/postgres';
import {
  API_ROOT,
  commandRequest,
  type Logged,
  type MatchInfo,
  type MatchResult,
  type User,
  type View,
} from '@crumbtrail/protocol';
import { Controller, Get, HttpCode, Param, Post, Query, UseGuards } from '@nestjs/common';
import { Caller, CallerGuard, SignedInCaller } from '../accounts/caller.guard';
import { Players } from '../accounts/players';
import { JsonBody, type Reader } from '../http/input';
import { Refused } from '../refused';
import { Matches } from './matches';

@Controller(API_ROOT)
@UseGuards(CallerGuard)
export class MatchesController {
  constructor(
    private readonly matches: Matches,
    private readonly players: Players,
    private readonly profiles: ProfileStore,
  ) {}

  @Get('matches/:id')
  async info(@Caller() caller: User | null, @Param('id') id: string): Promise<MatchInfo> {
    const { log } = await this.matches.current(caller, id);
    return this.players.describe(log, caller);
  }

  @Get('matches/:id/view')
  async view(@Caller() caller: User | null, @Param('id') id: string): Promise<View> {
    const { log } = await this.matches.current(caller, id);
    return log.view(log.seatOf(caller?.id));
  }

  @Get('matches/:id/events')
  async events(
    @Caller() caller: User | null,
    @Param('id') id: string,
    @Query('after') after: unknown = '0',
  ): Promise<{ events: Logged[] }> {
    if (typeof after !== 'string' || !/^\d+$/.test(after)) {
      throw new Refused('malformed', 'after must be a whole number, 0 or more.');
    }
    const { log } = await this.matches.current(caller, id);
    return { events: log.eventsAfter(Number(after), log.seatOf(caller?.id)) };
  }

  @Post('matches/:id/commands')
  @HttpCode(200)
  async command(
    @SignedInCaller() caller: User,
    @Param('id') id: string,
    @JsonBody(commandRequest) body: Reader<typeof commandRequest>,
  ): Promise<{ seq: number }> {
    return { seq: await this.matches.command(caller, id, body) };
  }

  @Get('matches/:id/result')
  async result(@Caller() caller: User | null, @Param('id') id: string): Promise<MatchResult> {
    await this.matches.current(caller, id);
    const result = await this.profiles.resultOf(id);
    if (!result) throw new Refused('not-over', 'The result follows within moments of the end.');
    return result;
  }

  @Post('matches/:id/leave')
  @HttpCode(204)
  leave(@SignedInCaller() caller: User, @Param('id') id: string): Promise<void> {
    return this.matches.ask(caller, id, 'leave');
  }

  @Post('matches/:id/return')
  @HttpCode(204)
  return(@SignedInCaller() caller: User, @Param('id') id: string): Promise<void> {
    return this.matches.ask(caller, id, 'return');
  }

  @Post('matches/:id/pause')
  @HttpCode(204)
  pause(@SignedInCaller() caller: User, @Param('id') id: string): Promise<void> {
    return this.matches.ask(caller, id, 'pause');
  }

  @Post('matches/:id/resume')
  @HttpCode(204)
  resume(@SignedInCaller() caller: User, @Param('id') id: string): Promise<void> {
    return this.matches.ask(caller, id, 'resume');
  }
}
