import type { Alongside } from '@crumbtrail/postgres';
import {
  type AvatarName,
  isValidName,
  randomAvatar,
  type Role,
  type SignedIn,
  tidyName,
  type User,
} from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { requireAccount, type SessionUser } from '../../platform/auth/caller';
import { Changes } from '../../platform/changes';
import { couldBeId, newId } from '../../platform/ids';
import { Limits } from '../../platform/limits';
import { Refused } from '../../platform/refused';
import type { Sender } from '../../platform/scheduling/fair-queue';
import { newToken, quickHash } from '../../platform/tokens';
import { SiteSettingsService } from '../site-settings/site-settings.service';
import { type Account, AccountStore, type Secrets } from './account.store';
import { isCommon } from './common-passwords';
import { GuessLimiter } from './guess-limiter';
import { InvitesService } from './invites.service';
import { NameStore } from './name.store';
import { isReserved, nameKey } from './names';
import { Passwords } from './passwords';
import { hashRecoveryCode, newRecoveryCode } from './secrets';
import { UserChangeNotifier } from './user-change-notifier';
import { type NewSession, UserStore } from './user.store';

/** Sign-up, sign-in, passwords and recovery codes. `address` is the caller's, for rate limits. */
@Injectable()
export class AccountsService {
  constructor(
    private readonly people: UserStore,
    private readonly store: AccountStore,
    private readonly names: NameStore,
    private readonly limits: Limits,
    private readonly changes: Changes,
    private readonly userChanges: UserChangeNotifier,
    private readonly passwords: Passwords,
    private readonly guesses: GuessLimiter,
    private readonly invites: InvitesService,
    private readonly settings: SiteSettingsService,
  ) {}

  async addGuest(
    { name, avatar = randomAvatar() }: { name: string; avatar?: AvatarName },
    address: string,
  ): Promise<SignedIn> {
    await this.settings.requireGuests();
    const user = { id: newId(), name, account: false, avatar };
    await this.checkName(name, user.id);
    const { token, session } = newSession();
    await this.limits.guestsByAddress.charge(address, () => this.people.addGuest(user, session));
    return { token, user };
  }

  async renameGuest({ id, account, avatar }: User, name: string): Promise<User> {
    if (account) throw new Refused('guests-only', 'Others know you by it.');
    await this.checkName(name, id);
    const user = { id, name, account, avatar };
    await this.limits.renamesByUser.charge(id, () =>
      this.userChanges.notifyAfter(id, () => this.people.renameGuest(user)),
    );
    return user;
  }

  /** It refreshes all that a change of name does, and so shares its limit. */
  async setAvatar({ id, name, account }: User, avatar: AvatarName): Promise<User> {
    const user = { id, name, account, avatar };
    await this.limits.renamesByUser.charge(id, () =>
      this.userChanges.notifyAfter(id, () => this.people.setAvatar(user)),
    );
    return user;
  }

  /** A guest becomes the account, and so keeps their matches and seats. */
  async signUp(
    caller: User | null,
    { name, password, invite }: { name: string; password: string; invite?: string | null },
    address: string,
  ): Promise<SignedIn> {
    const admit = await this.invites.admit(invite);
    const id = caller && !caller.account ? caller.id : newId();
    await this.checkName(name, id);
    refuseCommon(password);
    return this.limits.signUpsByAddress.charge(address, () => this.open(id, { name, password, admit }, address));
  }

  /** Makes an account with no check but `admit`, so the site's own can have a reserved name, and needs no invite. */
  async open(
    id: string,
    { name, password, role, admit }: { name: string; password: string; role?: Role; admit?: Alongside },
    address = '',
  ): Promise<SignedIn> {
    const { token, session, recoveryCode, secrets } = await this.newCredentials({ address, lane: id }, password);
    const user = await this.userChanges.notifyAfter(id, async () => {
      const created = await this.store.create({ id, name, nameKey: nameKey(name), role, ...secrets }, session, admit);
      if (!created) throw new Refused('name-taken', 'Choose another.');
      return created;
    });
    this.changes.announce(`sessions ${id}`);
    return { token, user, recoveryCode };
  }

  async signIn({ name, password }: { name: string; password: string }, address: string): Promise<SignedIn> {
    const account = await this.provePassword(name, password, address);
    const { token, session } = newSession();
    await this.updateIfUnchanged(account, { session });
    return { token, user: account.user };
  }

  /** Sets a new password and a new code, and ends every other session. */
  async recover(
    { name, code, password }: { name: string; code: string; password: string },
    address: string,
  ): Promise<SignedIn> {
    refuseCommon(password);
    const account = await this.prove(name, address, (found) => found?.recoveryHash === hashRecoveryCode(code));
    const { token, session, recoveryCode, secrets } = await this.newCredentials(
      { address, lane: guessKeyOf(name) },
      password,
    );
    await this.updateIfUnchanged(account, { secrets, session, endSessionsExcept: session.tokenHash });
    return { token, user: account.user, recoveryCode };
  }

  /** As {@link recover}, with no proof of the old secrets. `authorise` must lock the account's row, or throw. */
  async resetPassword(id: string, password: string, address: string, authorise: Alongside): Promise<SignedIn> {
    refuseCommon(password);
    const { token, session, recoveryCode, secrets } = await this.newCredentials({ address, lane: id }, password);
    const user = await this.store.resetAndSignIn(id, secrets, session, authorise);
    this.announceSessions(id);
    return { token, user, recoveryCode };
  }

  /** Ends every other session. */
  async changePassword(
    caller: SessionUser,
    { current, password }: { current: string; password: string },
    address: string,
  ): Promise<void> {
    refuseCommon(password);
    const account = await this.confirm(caller, current, address);
    await this.updateIfUnchanged(account, {
      secrets: { passwordHash: await this.passwords.hash({ address, lane: nameKey(caller.name) }, password) },
      endSessionsExcept: caller.tokenHash,
    });
  }

  /** `id` may also be `current` or `others`. */
  async endSessions({ id: userId, tokenHash }: SessionUser, id: string): Promise<void> {
    const which = id === 'current' ? { tokenHash } : id === 'others' ? { except: tokenHash } : { id };
    const hasEnded = couldBeId(id) && (await this.people.endSessions(userId, which));
    if (!hasEnded && 'id' in which) throw new Refused('not-found', 'You have no such session.');
    this.announceSessions(userId);
  }

  async renewRecoveryCode(caller: User, password: string, address: string): Promise<string> {
    const code = newRecoveryCode();
    await this.updateIfUnchanged(await this.confirm(caller, password, address), {
      secrets: { recoveryHash: hashRecoveryCode(code) },
    });
    return code;
  }

  /** Asks for the password again, for what a borrowed browser should not be enough to do. */
  confirm(caller: User, password: string, address: string): Promise<Account> {
    requireAccount(caller);
    return this.provePassword(caller.name, password, address);
  }

  async named(name: string): Promise<Account | null> {
    return isValidName(tidyName(name)) ? this.store.find({ nameKey: nameKey(name) }) : null;
  }

  async mustBeNamed(name: string): Promise<Account> {
    const account = await this.named(name);
    if (!account) throw new Refused('not-found', 'No account has that name.');
    return account;
  }

  private async newCredentials(
    sender: Sender,
    password: string,
  ): Promise<ReturnType<typeof newSession> & { recoveryCode: string; secrets: Secrets }> {
    const recoveryCode = newRecoveryCode();
    const passwordHash = await this.passwords.hash(sender, password);
    return { ...newSession(), recoveryCode, secrets: { passwordHash, recoveryHash: hashRecoveryCode(recoveryCode) } };
  }

  private async checkName(name: string, userId: string): Promise<void> {
    if (isReserved(name)) throw new Refused('name-reserved', 'Choose another.');
    if (await this.names.isBarred(name, userId)) throw new Refused('name-taken', 'Choose another.');
  }

  private provePassword(name: string, password: string, address: string): Promise<Account> {
    const sender = { address, lane: guessKeyOf(name) };
    return this.prove(name, address, (found) => this.passwords.matches(sender, password, found?.passwordHash));
  }

  private async prove(
    name: string,
    address: string,
    isRight: (account: Account | null) => Promise<boolean> | boolean,
  ): Promise<Account> {
    const key = guessKeyOf(name);
    const proved = await this.guesses.attempt(key, address, async () => {
      const account = (await this.named(name)) ?? (key ? await this.store.formerlyNamed(key) : null);
      return (await isRight(account)) ? account : null;
    });
    if (!proved) throw wrongPassword();
    return proved;
  }

  private async updateIfUnchanged(
    account: Account,
    change: Parameters<AccountStore['updateIfUnchanged']>[1],
  ): Promise<void> {
    if (!(await this.store.updateIfUnchanged(account, change))) throw wrongPassword();
    this.announceSessions(account.user.id);
  }

  private announceSessions(userId: string): void {
    this.changes.announce(`sessions ${userId}`);
    this.changes.announce(`me ${userId}`);
  }
}

export function newSession(): { token: string; session: NewSession } {
  const token = newToken();
  return { token, session: { id: newId(), tokenHash: quickHash(token) } };
}

/** Invalid names belong to no account, so they share one key and are never normalised. */
function guessKeyOf(name: string): string {
  return isValidName(tidyName(name)) ? nameKey(name) : '';
}

export function refuseCommon(password: string): void {
  if (isCommon(password)) throw new Refused('common-password', 'A few unrelated words make a good one.');
}

function wrongPassword(): Refused {
  return new Refused('wrong-password', 'Check it, and try again.');
}
