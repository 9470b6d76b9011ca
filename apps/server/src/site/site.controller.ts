import { ListingStore } from '@crumbtrail/postgres';
import { API_ROOT, type Site } from '@crumbtrail/protocol';
import { Controller, Get, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { DataSource } from 'typeorm';
import { Settings } from '../settings';
import { isLoopback, partyOrigin } from './addresses';

@Controller()
export class SiteController {
  constructor(
    private readonly settings: Settings,
    private readonly database: DataSource,
    private readonly listings: ListingStore,
  ) {}

  @Get('healthz')
  async health(): Promise<{ status: 'ok' }> {
    await this.database.query('select 1');
    return { status: 'ok' };
  }

  @Get(`${API_ROOT}/site`)
  async site(@Req() request: FastifyRequest): Promise<Site> {
    return { ...this.reach(request), demo: this.settings.demo, isEmpty: !(await this.listings.hasAnyMatch()) };
  }

  private reach(request: FastifyRequest): Pick<Site, 'inviteOrigin' | 'localOnly'> {
    const { publicOrigin, host, lan } = this.settings;
    if (publicOrigin) return { inviteOrigin: publicOrigin, localOnly: false };
    const party = partyOrigin(host, request.socket.localPort ?? 0);
    // Behind a proxy or a port mapping, the address that a visitor came by is the one that works.
    return { inviteOrigin: lan || isLoopback(request.hostname) ? party : null, localOnly: party === null };
  }
}
