import { waitFor } from '@crumbtrail/testkit/services';
import { Visitor } from '../support/visitor';

/** How a stranger at that node sees this person in the list of who is online, or undefined. */
export async function listed(server, { name }) {
  return (await new Visitor(server).ok('GET', `/online?name=${encodeURIComponent(name)}`)).players[0];
}

export function untilListed(server, person, activity = 'idle') {
  return waitFor(`${person.name} to be ${activity}`, async () => {
    const entry = await listed(server, person);
    return entry?.activity === activity && entry;
  });
}

export function untilUnlisted(server, person) {
  return waitFor(`${person.name} to be gone`, async () => !(await listed(server, person)));
}

export function invite(from, table, { name }) {
  return from.call('POST', `/tables/${table.id}/invitations`, { name });
}

export async function invitationsOf(person) {
  return (await person.ok('GET', '/me/presence')).invitations;
}

export function untilInvitations(socket, count) {
  return socket.until('me', ({ invitations }) => invitations.length === count);
}

export function block(blocker, { name }) {
  return blocker.call('PUT', `/me/blocks/${name}`);
}
