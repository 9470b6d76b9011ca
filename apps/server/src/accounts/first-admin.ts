import { StaffStore } from '@crumbtrail/postgres';
import type { SignedIn } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { newId } from '../ids';
import { Refused } from '../refused';
import { Settings } from '../settings';
import { Accounts, refuseCommon } from './accounts';
import { newToken, quickHash } from './secrets';

const NAME = 'admin';

/** How a site gets its first admin: from a setting, or through a link that only its host has seen. */
@Injectable()
export class FirstAdmin {
  constructor(
    private readonly accounts: Accounts,
    private readonly staff: StaffStore,
    private readonly settings: Settings,
  ) {}

  /** Run at each start. Returns the code for a link, if the site still needs an admin. */
  async provide(): Promise<string | null> {
    const { adminPassword } = this.settings;
    if (adminPassword !== null && !(await this.accounts.named(NAME))) {
      await this.open(adminPassword).catch((error: unknown) => {
        // Another node has just made it.
        if (!(error instanceof Refused)) throw error;
      });
    }
    if ((await this.staff.list()).some(({ role }) => role === 'admin')) return null;
    const code = newToken();
    await this.staff.invite(quickHash(code));
    return code;
  }

  /** It works once, since the site has an admin from then on. */
  async claim({ code, password }: { code: string; password: string }): Promise<SignedIn> {
    if (!(await this.staff.isInvited(quickHash(code))))
      throw new Refused('wrong-password', 'That link is wrong, or has been used.');
    await refuseCommon(password);
    return this.open(password);
  }

  private open(password: string): Promise<SignedIn> {
    return this.accounts.open(newId(), { name: NAME, password, role: 'admin' });
  }
}
