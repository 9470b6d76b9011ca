import { type Account, AccountStore, type NewSession, PeopleStore } from '@crumbtrail/postgres';
import { isValidName, type Role, type SignedIn, tidyName, type User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { Changes } from '../changes';
import { newId } from '../ids';
import { Limits } from '../limits';
import { Refused } from '../refused';
import { isCommon } from './common-passwords';
import type { SessionUser } from './identity';
import { isReserved, nameKey } from './names';
import { hashPassword, hashRecoveryCode, isPassword, newRecoveryCode, newToken, quickHash } from './secrets';
import { Sightings } from './sightings';

/** The ways in, and the secrets that guard them. `address` is the caller's, for throttling. */
@Injectable()
export class Accounts {
  constructor(
    private readonly people: PeopleStore,
    private readonly store: AccountStore,
    private readonly limits: Limits,
    private readonly changes: Changes,
    private readonly sightings: Sightings,
  ) {}

  async addGuest(name: string, address: string): Promise<SignedIn> {
    refuseReserved(name);
    this.limits.guestsByAddress.take(address);
    const { token, session } = newSession();
    const user = { id: newId(), name, account: false };
    await this.people.addGuest(user, session);
    return { token, user };
  }

  async renameGuest({ id, account }: User, name: string): Promise<User> {
    if (account) throw new Refused('guests-only', 'Others know you by it.');
    refuseReserved(name);
    const user = { id, name, account };
    this.limits.renamesByUser.take(id);
    await this.sightings.updateAfter(id, () => this.people.renameGuest(user));
    return user;
  }

  /** A guest becomes the account, and so keeps their matches and seats. */
  async signUp(
    caller: User | null,
    { name, password }: { name: string; password: string },
    address: string,
  ): Promise<SignedIn> {
    refuseReserved(name);
    await refuseCommon(password);
    this.limits.signUpsByAddress.take(address);
    return this.open(caller && !caller.account ? caller.id : newId(), { name, password });
  }

  /** Makes an account with no check on its name or password: for the site's own, which may have reserved names. */
  async open(id: string, { name, password, role }: { name: string; password: string; role?: Role }): Promise<SignedIn> {
    const { token, session } = newSession();
    const recoveryCode = newRecoveryCode();
    const secrets = { passwordHash: await hashPassword(password), recoveryHash: hashRecoveryCode(recoveryCode) };
    await this.sightings.updateAfter(id, async () => {
      if (!(await this.store.create({ id, name, nameKey: nameKey(name), role, ...secrets }, session)))
        throw new Refused('name-taken', 'Choose another.');
    });
    this.changes.announce(`sessions ${id}`);
    return { token, user: { id, name, account: true }, recoveryCode };
  }

  async signIn({ name, password }: { name: string; password: string }, address: string): Promise<SignedIn> {
    const account = await this.prove(name, address, (found) => isPassword(password, found?.passwordHash));
    const { token, session } = newSession();
    await this.amend(account, { session });
    return { token, user: account.user };
  }

  /** Sets a new password and a new code, and ends every other session. */
  async recover(
    { name, code, password }: { name: string; code: string; password: string },
    address: string,
  ): Promise<SignedIn> {
    await refuseCommon(password);
    const account = await this.prove(name, address, (found) => found?.recoveryHash === hashRecoveryCode(code));
    const { token, session } = newSession();
    const recoveryCode = newRecoveryCode();
    const secrets = { passwordHash: await hashPassword(password), recoveryHash: hashRecoveryCode(recoveryCode) };
    await this.amend(account, { secrets, session, endSessionsExcept: session.tokenHash });
    return { token, user: account.user, recoveryCode };
  }

  /** Ends every other session. */
  async changePassword(
    caller: SessionUser,
    { current, password }: { current: string; password: string },
    address: string,
  ): Promise<void> {
    await refuseCommon(password);
    const account = await this.confirm(caller, current, address);
    await this.amend(account, {
      secrets: { passwordHash: await hashPassword(password) },
      endSessionsExcept: caller.tokenHash,
    });
  }

  async renewRecoveryCode(caller: User, password: string, address: string): Promise<string> {
    const code = newRecoveryCode();
    await this.amend(await this.confirm(caller, password, address), {
      secrets: { recoveryHash: hashRecoveryCode(code) },
    });
    return code;
  }

  /** For what a borrowed browser should not be enough to do. */
  confirm(caller: User, password: string, address: string): Promise<Account> {
    if (!caller.account) throw new Refused('accounts-only', 'A guest has no password.');
    return this.prove(caller.name, address, (found) => isPassword(password, found?.passwordHash));
  }

  async named(name: string): Promise<Account | null> {
    return isValidName(tidyName(name)) ? this.store.find({ nameKey: nameKey(name) }) : null;
  }

  async mustBeNamed(name: string): Promise<Account> {
    const account = await this.named(name);
    if (!account) throw new Refused('not-found', 'No account has that name.');
    return account;
  }

  /** Only wrong guesses count against the limits, but each is paid for in advance, so that a burst gains nothing. */
  private async prove(
    name: string,
    address: string,
    isRight: (account: Account | null) => Promise<boolean> | boolean,
  ): Promise<Account> {
    const { guessesByNameAndAddress, guessesByAddress, guessesByName } = this.limits;
    const key = quickHash(nameKey(name));
    const charges = [
      [guessesByNameAndAddress, `${key} ${address}`],
      [guessesByAddress, address],
      [guessesByName, key],
    ] as const;
    for (const [limit, payer] of charges) limit.take(payer);
    const account =
      (await this.named(name)) ?? (isValidName(tidyName(name)) ? await this.store.formerlyNamed(nameKey(name)) : null);
    if (!(await isRight(account)) || !account) throw wrongPassword();
    for (const [limit, payer] of charges) limit.giveBack(payer);
    return account;
  }

  private async amend(account: Account, change: Parameters<AccountStore['amend']>[1]): Promise<void> {
    if (!(await this.store.amend(account, change))) throw wrongPassword();
    this.changes.announce(`sessions ${account.user.id}`);
  }
}

export function newSession(): { token: string; session: NewSession } {
  const token = newToken();
  return { token, session: { id: newId(), tokenHash: quickHash(token) } };
}

function refuseReserved(name: string): void {
  if (isReserved(name)) throw new Refused('name-reserved', 'Choose another.');
}

export async function refuseCommon(password: string): Promise<void> {
  if (await isCommon(password)) throw new Refused('common-password', 'A few unrelated words make a good one.');
}

function wrongPassword(): Refused {
  return new Refused('wrong-password', 'Check it, and try again.');
}
