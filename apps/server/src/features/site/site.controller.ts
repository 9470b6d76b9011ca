import type { Site, SiteChanges } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Route, type RouteCall } from '../../platform/http/route';
import { Settings } from '../../platform/settings';
import { LobbyService } from '../lobby/lobby.service';
import { logEntry } from '../moderation/moderation-log';
import { SiteSettingsService } from '../site-settings/site-settings.service';
import { isLoopback, partyOrigin } from './addresses';

@Controller()
export class SiteController {
  constructor(
    private readonly settings: Settings,
    private readonly lobby: LobbyService,
    private readonly siteSettings: SiteSettingsService,
  ) {}

  @Route('GET /site')
  read({ reply }: RouteCall<'GET /site'>): Promise<Site> {
    return this.site(reply.request);
  }

  @Route('PATCH /site')
  async change({ caller, body, reply }: RouteCall<'PATCH /site'>): Promise<Site> {
    const changes = body();
    const { signUps, guests } = changes;
    const settings = Object.keys(changes) as (keyof SiteChanges)[];
    if (settings.length > 0)
      await this.siteSettings.change(changes, logEntry(caller.id, 'change-site', { settings, signUps, guests }));
    return this.site(reply.request);
  }

  private async site(request: FastifyRequest): Promise<Site> {
    const isEmpty = !(await this.lobby.hasAnyMatch());
    return { ...(await this.siteSettings.read()), ...this.reach(request), demo: this.settings.demo, isEmpty };
  }

  private reach(request: FastifyRequest): Pick<Site, 'inviteOrigin' | 'localOnly'> {
    const { publicOrigin, host, lan } = this.settings;
    if (publicOrigin) return { inviteOrigin: publicOrigin, localOnly: false };
    const party = partyOrigin(host, request.socket.localPort ?? 0);
    // Behind a proxy or a port mapping, the address that a visitor came by is the one that works.
    return { inviteOrigin: lan || isLoopback(request.hostname) ? party : null, localOnly: party === null };
  }
}
