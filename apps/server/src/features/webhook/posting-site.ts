import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { logWarning } from '../../platform/log';
import { Settings } from '../../platform/settings';
import { SiteSettingsService } from '../site-settings/site-settings.service';
import { ownOrigin, partyOrigin } from '../site/addresses';
import type { WordedSite } from './wording';

/** The site's name, address and language, as the webhook's messages give them. No request is there to tell the address. */
@Injectable()
export class PostingSite {
  private origin: Promise<string> | null = null;

  constructor(
    private readonly siteSettings: SiteSettingsService,
    private readonly settings: Settings,
    private readonly http: HttpAdapterHost,
  ) {}

  /** Calls back once the server listens, since a link may need its port. Call it before that. */
  onceKnown(start: (read: () => Promise<WordedSite>) => void): void {
    const server = this.http.httpAdapter.getHttpServer() as Server;
    this.origin ??= new Promise((resolve) =>
      server.once('listening', () => resolve(this.originAt((server.address() as AddressInfo).port))),
    );
    void this.origin.then((origin) =>
      start(async () => ({ name: await this.siteSettings.name(), origin, language: this.settings.language })),
    );
  }

  private originAt(port: number): string {
    const { publicOrigin, host } = this.settings;
    const origin = publicOrigin ?? partyOrigin(host, port) ?? ownOrigin(host, port);
    if (!publicOrigin) logWarning(`The webhook’s links point to ${origin}. To change that, set CRUMBTRAIL_PUBLIC_URL.`);
    return origin;
  }
}
