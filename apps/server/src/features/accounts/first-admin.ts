import type { SignedIn } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { newId } from '../../platform/ids';
import { Refused } from '../../platform/refused';
import { Settings } from '../../platform/settings';
import { newToken, quickHash } from '../../platform/tokens';
import { AccountStore } from './account.store';
import { AccountsService, refuseCommon } from './accounts.service';

const NAME = 'admin';

/** How a site gets its first admin: from a setting, or through a link that only its host has seen. */
@Injectable()
export class FirstAdmin {
  constructor(
    private readonly accounts: AccountsService,
    private readonly store: AccountStore,
    private readonly settings: Settings,
  ) {}

  /** Run at each start. Returns the code for a link, if the site still needs an admin. */
  async setUp(): Promise<string | null> {
    const { adminPassword } = this.settings;
    if (adminPassword !== null && !(await this.accounts.named(NAME))) {
      await this.open(adminPassword).catch((error: unknown) => {
        // Another node has just made it.
        if (!(error instanceof Refused)) throw error;
      });
    }
    if (await this.store.hasAdmin()) return null;
    const code = newToken();
    await this.store.inviteAdmin(quickHash(code));
    return code;
  }

  /** It works once, since the site has an admin from then on. */
  async claim({ code, password }: { code: string; password: string }): Promise<SignedIn> {
    if (!(await this.store.isAdminInvited(quickHash(code))) || (await this.store.hasAdmin()))
      throw new Refused('wrong-password', 'That link is wrong, or has been used.');
    refuseCommon(password);
    return this.open(password);
  }

  private open(password: string): Promise<SignedIn> {
    return this.accounts.open(newId(), { name: NAME, password, role: 'admin' });
  }
}
