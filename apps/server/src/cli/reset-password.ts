import 'reflect-metadata';
import { AccountStore, NodeStore } from '@crumbtrail/postgres';
import { nameKey } from '../accounts/names';
import { hashPassword, hashRecoveryCode, newRecoveryCode } from '../accounts/secrets';
import { newId } from '../ids';
import { log } from '../log';
import { connect, refuseMissingDatabase } from './database';
import { CommandFailed } from './errors';
import { readSubject } from './subject';

const PASSWORD_LENGTH = 24;

/** The password is made here and printed, since one given on the command line would stay in the shell's history. */
export async function resetPassword(args: string[]): Promise<number> {
  const { subject: name, settings } = readSubject(
    args,
    'reset-password needs one name, and makes the password itself.',
  );
  refuseMissingDatabase(settings);
  const database = await connect(settings);
  try {
    const store = new AccountStore(database);
    const account = (await store.find({ nameKey: nameKey(name) })) ?? (await store.formerlyNamed(nameKey(name)));
    const password = newId(PASSWORD_LENGTH);
    // Whoever took the account may hold its recovery code, so that is replaced by one that nobody knows.
    const secrets = { passwordHash: await hashPassword(password), recoveryHash: hashRecoveryCode(newRecoveryCode()) };
    if (!account || !(await store.reset(account.user.id, secrets)))
      throw new CommandFailed(`No account is named ${JSON.stringify(name)}.`);
    // So that running nodes close the account's open sockets.
    await new NodeStore(database).post({ node: newId(), number: 1, changes: [`sessions ${account.user.id}`] });
    log(`${account.user.name} is signed out everywhere, and the recovery code no longer works. The new password is:`);
    process.stdout.write(`${password}\n`);
    return 0;
  } finally {
    await database.close();
  }
}
