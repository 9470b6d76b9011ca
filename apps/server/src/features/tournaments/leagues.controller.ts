import type { League, ListedLeague, Page, Trophy } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { LeagueViews } from './league-views';
import { OrganisingService } from './organising.service';

@Controller()
export class LeaguesController {
  constructor(
    private readonly views: LeagueViews,
    private readonly organising: OrganisingService,
  ) {}

  @Route('POST /leagues')
  async create({ caller, body }: RouteCall<'POST /leagues'>): Promise<League> {
    return this.views.read(await this.organising.createLeague(caller, body()));
  }

  @Route('GET /leagues')
  list({ query }: RouteCall<'GET /leagues'>): Promise<Page<ListedLeague>> {
    return this.views.list(query.when ?? 'upcoming', query.after);
  }

  @Route('GET /leagues/:id')
  read({ params }: RouteCall<'GET /leagues/:id'>): Promise<League> {
    return this.views.read(params.id);
  }

  @Route('POST /leagues/:id/cancel')
  async cancel({ caller, params }: RouteCall<'POST /leagues/:id/cancel'>): Promise<League> {
    await this.organising.cancelLeague(caller, params.id);
    return this.views.read(params.id);
  }

  @Route('GET /players/:name/trophies')
  trophies({ params, query }: RouteCall<'GET /players/:name/trophies'>): Promise<Page<Trophy>> {
    return this.views.trophiesOf(params.name, query.after);
  }
}
