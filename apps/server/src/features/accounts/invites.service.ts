import type { Alongside } from '@crumbtrail/postgres';
import { type Cursor, type Invite, INVITE_DAYS, type Page, type User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { couldBeId, newId } from '../../platform/ids';
import { Limits } from '../../platform/limits';
import { Refused } from '../../platform/refused';
import { newToken, quickHash } from '../../platform/tokens';
import { SiteSettingsService } from '../site-settings/site-settings.service';
import { InviteStore } from './invite.store';

const LIFETIME_MS = INVITE_DAYS * 24 * 60 * 60 * 1000;

/** Who may sign up, and the invites that admit them. */
@Injectable()
export class InvitesService {
  constructor(
    private readonly store: InviteStore,
    private readonly settings: SiteSettingsService,
    private readonly limits: Limits,
  ) {}

  async make(admin: User, note: string, logOf: (id: string) => Alongside): Promise<Invite & { code: string }> {
    const [invite, code] = [{ id: newId(), note, expiresAt: Date.now() + LIFETIME_MS }, newToken()];
    const cap = this.limits.invitesByUser;
    if (!(await this.store.add({ ...invite, byId: admin.id, codeHash: quickHash(code) }, cap, logOf(invite.id))))
      throw new Refused('rate-limited', `An admin may have ${cap} open invites. Revoke one first.`);
    return { ...invite, by: admin.name, code };
  }

  list(after: Cursor): Promise<Page<Invite>> {
    return this.store.page(after);
  }

  async revoke(id: string, log: Alongside): Promise<void> {
    if (!couldBeId(id) || !(await this.store.remove(id, log)))
      throw new Refused('not-found', 'There is no such invite. It may have been used.');
  }

  /**
   * Refuses a sign-up that the site does not admit, before its password costs anything. Run the result in the transaction
   * that makes the account, so that a sign-up that fails spends nothing.
   */
  async admit(code: string | null | undefined): Promise<Alongside> {
    const { signUps } = await this.settings.read();
    if (signUps === 'closed') throw new Refused('closed', 'Sign-ups are closed.');
    const isNeeded = signUps === 'invite';
    if (isNeeded && !code) throw new Refused('closed', 'Signing up needs an `invite`, from an admin.');
    if (isNeeded && code && !(await this.store.isOpen(quickHash(code)))) throw uselessInvite();
    return async (manager) => {
      // It is spent on an open site too, or it would admit a second person once invites are needed.
      if (code && !(await this.store.spend(manager, quickHash(code))) && isNeeded) throw uselessInvite();
    };
  }
}

function uselessInvite(): Refused {
  return new Refused('closed', 'That invite is wrong, used, revoked or too old.');
}
