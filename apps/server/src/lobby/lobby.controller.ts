import { API_ROOT, type ListedMatch, type ListedTable, type Lobby, type Page } from '@crumbtrail/protocol';
import { Controller, Get, Query, UseGuards } from '@nestjs/common';
import { CallerGuard } from '../accounts/caller.guard';
import { cursorFrom } from '../refused';
import { Listings } from './listings';

@Controller(`${API_ROOT}/lobby`)
@UseGuards(CallerGuard)
export class LobbyController {
  constructor(private readonly listings: Listings) {}

  @Get()
  lobby(): Promise<Lobby> {
    return this.listings.lobby();
  }

  @Get('tables')
  tables(@Query('after') after: unknown): Promise<Page<ListedTable>> {
    return this.listings.tables(cursorFrom(after));
  }

  @Get('matches')
  matches(@Query('after') after: unknown): Promise<Page<ListedMatch>> {
    return this.listings.matches(cursorFrom(after));
  }
}
