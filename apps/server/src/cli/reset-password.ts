import 'reflect-metadata';
import { AccountStore } from '../features/accounts/account.store';
import { nameKey } from '../features/accounts/names';
import { hashPassword, hashRecoveryCode, newRecoveryCode } from '../features/accounts/secrets';
import { NodeStore } from '../platform/cluster/node.store';
import { CommandFailed } from '../platform/command-errors';
import { newId } from '../platform/ids';
import { log } from '../platform/log';
import type { Settings } from '../platform/settings';
import { refuseMissingDatabase, withDatabase } from './database';

const PASSWORD_LENGTH = 24;

/** The password is made here and printed, since one given on the command line would stay in the shell's history. */
export async function resetPassword(name: string, settings: Settings): Promise<void> {
  refuseMissingDatabase(settings);
  await withDatabase(settings, 'use', async (database) => {
    const store = new AccountStore(database);
    const account = (await store.find({ nameKey: nameKey(name) })) ?? (await store.formerlyNamed(nameKey(name)));
    const password = newId(PASSWORD_LENGTH);
    // Whoever took the account may hold its recovery code, so that is replaced by one that nobody knows.
    const secrets = { passwordHash: await hashPassword(password), recoveryHash: hashRecoveryCode(newRecoveryCode()) };
    if (!account || !(await store.reset(account.user.id, secrets)))
      throw new CommandFailed(`No account is named ${JSON.stringify(name)}.`);
    // Tells running nodes to close the account's sockets.
    await new NodeStore(database).post({ node: newId(), number: 1, changes: [`sessions ${account.user.id}`] });
    log(`${account.user.name} is signed out everywhere, and the recovery code no longer works. The new password is:`);
    process.stdout.write(`${password}\n`);
  });
}
