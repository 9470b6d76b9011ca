import 'reflect-metadata';
import type { Database } from '@crumbtrail/postgres';
import { AccountStore } from '../features/accounts/account.store';
import { nameKey } from '../features/accounts/names';
import { hashPassword, hashRecoveryCode, newRecoveryCode } from '../features/accounts/secrets';
import type { Topic } from '../platform/changes';
import { NodeStore } from '../platform/cluster/node.store';
import { CommandFailed } from '../platform/command-errors';
import { newId } from '../platform/ids';
import { log } from '../platform/log';
import type { Settings } from '../platform/settings';
import { refuseMissingDatabase, withDatabase } from './database';
import type { PasswordReset } from './running-site/messages';
import { RunningSite } from './running-site/running-site';

const PASSWORD_LENGTH = 24;

/** The password is made and printed, since one given on the command line would stay in the shell's history. */
export async function resetPassword(name: string, settings: Settings): Promise<void> {
  const site = await RunningSite.find(settings);
  if (site) {
    print(await site.resetPassword(name).finally(() => site.hangUp()));
    return;
  }
  refuseMissingDatabase(settings);
  await withDatabase(settings, 'use', async (database) => {
    const tellNodes = (change: Topic): Promise<void> =>
      new NodeStore(database).post({ node: newId(), number: 1, changes: [change] });
    print(await replacePassword(database, name, tellNodes));
  });
}

/** `announce` is given the change at which a running node closes the account's sockets. */
export async function replacePassword(
  database: Database,
  name: string,
  announce: (change: Topic) => Promise<void> | void,
): Promise<PasswordReset> {
  const store = new AccountStore(database);
  const account = (await store.find({ nameKey: nameKey(name) })) ?? (await store.formerlyNamed(nameKey(name)));
  const password = newId(PASSWORD_LENGTH);
  // Whoever took the account may hold its recovery code, so that is replaced by one that nobody knows.
  const secrets = { passwordHash: await hashPassword(password), recoveryHash: hashRecoveryCode(newRecoveryCode()) };
  if (!account || !(await store.reset(account.user.id, secrets)))
    throw new CommandFailed(`No account is named ${JSON.stringify(name)}.`);
  await announce(`sessions ${account.user.id}`);
  return { name: account.user.name, password };
}

function print({ name, password }: PasswordReset): void {
  log(`${name} is signed out everywhere, and the recovery code no longer works. The new password is:`);
  process.stdout.write(`${password}\n`);
}
