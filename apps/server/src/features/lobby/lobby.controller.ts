import type { ArchivedMatch, Featured, ListedMatch, ListedTable, Lobby, Page } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { LobbyService } from './lobby.service';

@Controller()
export class LobbyController {
  constructor(private readonly lobby: LobbyService) {}

  @Route('GET /lobby')
  read(): Promise<Lobby> {
    return this.lobby.lobby();
  }

  @Route('GET /lobby/tables')
  tables({ query }: RouteCall<'GET /lobby/tables'>): Promise<Page<ListedTable>> {
    return this.lobby.tables(query.after);
  }

  @Route('GET /lobby/matches')
  matches({ query }: RouteCall<'GET /lobby/matches'>): Promise<Page<ListedMatch>> {
    return this.lobby.matches(query.after);
  }

  @Route('GET /matches')
  archive({ query: { after, ...filter } }: RouteCall<'GET /matches'>): Promise<Page<ArchivedMatch>> {
    return this.lobby.archive(filter, after);
  }

  @Route('GET /featured')
  featured(): Promise<Featured> {
    return this.lobby.featured();
  }
}
