import { DEFAULT_SITE_NAME } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Changes } from '../../platform/changes';
import { cameByHttps } from '../../platform/http/proxies';
import { withTimeout } from '../../platform/operations/with-timeout';
import { Settings } from '../../platform/settings';
import { SiteSettingsService } from '../site-settings/site-settings.service';

/** The site's name and address, as its pages give them. */
@Injectable()
export class SiteIdentity {
  private lastName = DEFAULT_SITE_NAME;
  /** Kept until the name may have changed, so that a page costs no query, and loads while the database is down. */
  private reading: Promise<string> | null = null;

  constructor(
    private readonly siteSettings: SiteSettingsService,
    private readonly settings: Settings,
    changes: Changes,
  ) {
    changes.watch('site', () => (this.reading = null));
  }

  async of({ headers, host }: FastifyRequest): Promise<{ name: string; origin: string }> {
    const origin = this.settings.publicOrigin ?? `${cameByHttps(headers) ? 'https' : 'http'}://${host}`;
    return { name: await (this.reading ??= this.readName()), origin };
  }

  private async readName(): Promise<string> {
    const name = await withTimeout(this.siteSettings.name());
    if (name === null) this.reading = null;
    return (this.lastName = name ?? this.lastName);
  }
}
