import type { ListedTournament, Page, RouteAnswer, Tournament, TournamentMatch } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { SharedReads } from '../../platform/shared-reads';
import { EntriesService } from './entries.service';
import { OrganisingService } from './organising.service';
import { TournamentViews } from './tournament-views';

@Controller()
export class TournamentsController {
  private readonly whole = new SharedReads((id) => this.views.read(id));

  constructor(
    private readonly views: TournamentViews,
    private readonly entries: EntriesService,
    private readonly organising: OrganisingService,
  ) {}

  @Route('POST /tournaments')
  async create({ caller, body }: RouteCall<'POST /tournaments'>): Promise<Tournament> {
    return this.views.read(await this.organising.createTournament(caller, body()));
  }

  @Route('GET /tournaments')
  list({ query }: RouteCall<'GET /tournaments'>): Promise<Page<ListedTournament>> {
    return this.views.list(query.when ?? 'upcoming', query.after);
  }

  @Route('GET /tournaments/:id')
  read({ params }: RouteCall<'GET /tournaments/:id'>): Promise<Tournament> {
    return this.whole.read(params.id);
  }

  @Route('GET /tournaments/:id/matches')
  matches({ params, query }: RouteCall<'GET /tournaments/:id/matches'>): Promise<Page<TournamentMatch>> {
    return this.views.matchesOf(params.id, query.after);
  }

  @Route('POST /tournaments/:id/entries')
  enter({
    caller,
    params,
  }: RouteCall<'POST /tournaments/:id/entries'>): Promise<RouteAnswer<'POST /tournaments/:id/entries'>> {
    return this.entries.enter(caller, params.id);
  }

  @Route('DELETE /tournaments/:id/entries')
  withdraw({ caller, params }: RouteCall<'DELETE /tournaments/:id/entries'>): Promise<void> {
    return this.entries.withdraw(caller, params.id);
  }

  @Route('POST /tournaments/:id/start')
  async start({ caller, params, body }: RouteCall<'POST /tournaments/:id/start'>): Promise<Tournament> {
    await this.organising.start(caller, params.id, () => body().round);
    return this.whole.read(params.id);
  }

  @Route('PUT /tournaments/:id/hold')
  async hold({ caller, params }: RouteCall<'PUT /tournaments/:id/hold'>): Promise<Tournament> {
    await this.organising.hold(caller, params.id, true);
    return this.whole.read(params.id);
  }

  @Route('DELETE /tournaments/:id/hold')
  async release({ caller, params }: RouteCall<'DELETE /tournaments/:id/hold'>): Promise<Tournament> {
    await this.organising.hold(caller, params.id, false);
    return this.whole.read(params.id);
  }

  @Route('PUT /tournaments/:id/removals/:user')
  async remove({ caller, params }: RouteCall<'PUT /tournaments/:id/removals/:user'>): Promise<Tournament> {
    await this.organising.remove(caller, params.id, params.user);
    return this.whole.read(params.id);
  }

  @Route('DELETE /tournaments/:id/removals/:user')
  async letBack({ caller, params }: RouteCall<'DELETE /tournaments/:id/removals/:user'>): Promise<Tournament> {
    await this.organising.letBack(caller, params.id, params.user);
    return this.whole.read(params.id);
  }

  @Route('POST /tournaments/:id/cancel')
  async cancel({ caller, params }: RouteCall<'POST /tournaments/:id/cancel'>): Promise<Tournament> {
    await this.organising.cancelTournament(caller, params.id);
    return this.whole.read(params.id);
  }

  @Route('DELETE /tournaments/:id/name')
  removeName({ caller, params }: RouteCall<'DELETE /tournaments/:id/name'>): Promise<void> {
    return this.organising.removeName(caller, params.id);
  }
}
