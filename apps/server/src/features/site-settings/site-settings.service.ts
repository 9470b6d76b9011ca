import type { Alongside } from '@crumbtrail/postgres';
import { DEFAULT_SITE_NAME, type SiteChanges, type SiteSettings } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { Changes } from '../../platform/changes';
import { Refused } from '../../platform/refused';
import { Topics } from '../../platform/socket/topics';
import { SiteSettingsStore } from './site-settings.store';

const DEFAULTS: SiteSettings = {
  name: DEFAULT_SITE_NAME,
  announcement: '',
  announcedAt: 0,
  rules: '',
  signUps: 'open',
  guests: true,
};

/** What the admins have set. Nothing is cached, so every node obeys a change at once. */
@Injectable()
export class SiteSettingsService {
  constructor(
    private readonly store: SiteSettingsStore,
    private readonly changes: Changes,
    topics: Topics,
  ) {
    topics.register('site', { read: (_id, _user, share) => share(() => this.read()) });
  }

  async read(): Promise<SiteSettings> {
    return { ...DEFAULTS, ...(await this.store.read()) };
  }

  /** It is an admin's text, and may look like markup. */
  async name(): Promise<string> {
    return (await this.read()).name;
  }

  async requireGuests(): Promise<void> {
    if (!(await this.read()).guests) throw new Refused('closed', 'It has no guests. Sign in, or sign up.');
  }

  /** `log` runs in the change's transaction. */
  async change(changes: SiteChanges, log: Alongside): Promise<void> {
    const isNews = changes.announcement !== undefined && changes.announcement !== (await this.read()).announcement;
    await this.store.write(isNews ? { ...changes, announcedAt: Date.now() } : changes, log);
    this.changes.announce('site');
  }
}
