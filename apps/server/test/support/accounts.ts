import { randomBytes } from 'node:crypto';
import { signedIn, Visitor } from './visitor';

export const PASSWORD = 'plum gravel lantern';

export function freshName(stem = 'Ada') {
  return `${stem}${randomBytes(5).toString('hex')}`;
}

/** With a guest as `caller`, that guest becomes the account. */
export async function account(server, name = freshName(), caller = new Visitor(server)) {
  return signedIn(server, await caller.ok('POST', '/accounts', { name, password: PASSWORD }));
}

export function trySignIn(server, name, password = PASSWORD) {
  return new Visitor(server).call('POST', '/sessions', { name, password });
}

/** The same account in another session. */
export async function signIn({ server, name }, password = PASSWORD) {
  return signedIn(server, await new Visitor(server).ok('POST', '/sessions', { name, password }));
}
