import { RESET_LINK_HOURS, type SignedIn } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { SessionUser } from '../../platform/auth/caller';
import { Refused } from '../../platform/refused';
import { newToken, quickHash } from '../../platform/tokens';
import { AccountsService } from '../accounts/accounts.service';
import { ModeratorAccess } from '../moderation/moderator-access';
import { type ResetLink, ResetLinkStore } from './reset-link.store';

const LIFETIME_MS = RESET_LINK_HOURS * 60 * 60 * 1000;

/** Whoever holds a link can take its account, live hands included. So only an admin makes one, and never for an opponent. */
@Injectable()
export class ResetLinksService {
  constructor(
    private readonly store: ResetLinkStore,
    private readonly accounts: AccountsService,
    private readonly access: ModeratorAccess,
  ) {}

  async make(admin: SessionUser, name: string): Promise<{ code: string; expiresAt: number }> {
    const { user } = await this.accounts.mustBeNamed(name);
    await this.access.forPerson(admin, user.id);
    const [code, expiresAt] = [newToken(), Date.now() + LIFETIME_MS];
    if (!(await this.store.put({ userId: user.id, byId: admin.id, codeHash: quickHash(code), expiresAt })))
      throw new Refused('not-found', 'No account has that name.');
    return { code, expiresAt };
  }

  async nameFor(code: string): Promise<string> {
    return (await this.find(code)).name;
  }

  async use({ code, password }: { code: string; password: string }, address: string): Promise<SignedIn> {
    const link = await this.find(code);
    return this.accounts.resetPassword(link.userId, password, address, async (manager) => {
      if (!(await this.store.spend(manager, link))) throw uselessLink();
    });
  }

  private async find(code: string): Promise<ResetLink & { name: string }> {
    const link = await this.store.find(quickHash(code));
    if (!link) throw uselessLink();
    return link;
  }
}

function uselessLink(): Refused {
  return new Refused('wrong-password', 'That link is wrong, used or too old. Ask an admin for another.');
}
