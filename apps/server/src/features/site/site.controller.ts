import type { Site } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Route, type RouteCall } from '../../platform/http/route';
import { Settings } from '../../platform/settings';
import { LobbyService } from '../lobby/lobby.service';
import { isLoopback, partyOrigin } from './addresses';

@Controller()
export class SiteController {
  constructor(
    private readonly settings: Settings,
    private readonly lobby: LobbyService,
  ) {}

  @Route('GET /site')
  async site({ reply }: RouteCall<'GET /site'>): Promise<Site> {
    return { ...this.reach(reply.request), demo: this.settings.demo, isEmpty: !(await this.lobby.hasAnyMatch()) };
  }

  private reach(request: FastifyRequest): Pick<Site, 'inviteOrigin' | 'localOnly'> {
    const { publicOrigin, host, lan } = this.settings;
    if (publicOrigin) return { inviteOrigin: publicOrigin, localOnly: false };
    const party = partyOrigin(host, request.socket.localPort ?? 0);
    // Behind a proxy or a port mapping, the address that a visitor came by is the one that works.
    return { inviteOrigin: lan || isLoopback(request.hostname) ? party : null, localOnly: party === null };
  }
}
