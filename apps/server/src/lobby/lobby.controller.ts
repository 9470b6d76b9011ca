import {
  API_ROOT,
  type ArchivedMatch,
  archiveQuery,
  type Featured,
  type ListedMatch,
  type ListedTable,
  type Lobby,
  type Page,
} from '@crumbtrail/protocol';
import { Controller, Get, Query, UseGuards } from '@nestjs/common';
import { CallerGuard } from '../accounts/caller.guard';
import { Filter, type Reader } from '../http/input';
import { cursorFrom } from '../refused';
import { Listings } from './listings';

@Controller(API_ROOT)
@UseGuards(CallerGuard)
export class LobbyController {
  constructor(private readonly listings: Listings) {}

  @Get('lobby')
  lobby(): Promise<Lobby> {
    return this.listings.lobby();
  }

  @Get('lobby/tables')
  tables(@Query('after') after: unknown): Promise<Page<ListedTable>> {
    return this.listings.tables(cursorFrom(after));
  }

  @Get('lobby/matches')
  matches(@Query('after') after: unknown): Promise<Page<ListedMatch>> {
    return this.listings.matches(cursorFrom(after));
  }

  @Get('matches')
  archive(
    @Filter(archiveQuery) filter: Reader<typeof archiveQuery>,
    @Query('after') after: unknown,
  ): Promise<Page<ArchivedMatch>> {
    return this.listings.archive(filter(), cursorFrom(after));
  }

  @Get('featured')
  featured(): Promise<Featured> {
    return this.listings.featured();
  }
}
