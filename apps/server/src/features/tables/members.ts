import { VISIBILITIES, type Visibility } from '@crumbtrail/protocol';
import { newId } from '../../platform/ids';
import { Refused } from '../../platform/refused';
import type { Member, StoredTable } from './stored-table';

// Who may come to a table, and how much of its past they are shown.

const MAX_MEMBERS = 200;

export function isMember(table: StoredTable, userId: string | undefined): boolean {
  return memberOf(table, userId)?.status === 'in';
}

export function screenKeyOf(table: StoredTable, userId: string | undefined): string | null {
  const member = memberOf(table, userId);
  return member?.status === 'in' ? member.screenKey : null;
}

/** `waitingSince` asks for a seat in the next match. */
export function addMember(table: StoredTable, userId: string, waitingSince: number | null = null): StoredTable {
  refuseRemoved(table, userId);
  const others = table.members.filter((member) => member.userId !== userId);
  if (others.length >= MAX_MEMBERS)
    throw new Refused('full', 'Too many people have been at this table. Make a new one.');
  const since = shownSince(table, userId);
  const screenKey = screenKeyOf(table, userId) ?? newId();
  return { ...table, members: [...others, { userId, waitingSince, status: 'in', since, screenKey }] };
}

export function markRemoved(table: StoredTable, userId: string): StoredTable {
  return updateMember(table, userId, { status: 'removed' });
}

/** They are not shown what was said meanwhile, and the screens that they set up stay dark. */
export function undoRemoval(table: StoredTable, userId: string): StoredTable {
  const isRemoved = memberOf(table, userId)?.status === 'removed';
  return isRemoved ? updateMember(table, userId, { status: 'in', since: Date.now(), screenKey: newId() }) : table;
}

/** The time before which this person is shown none of the table's chat, matches and tally. */
export function shownSince(table: StoredTable, userId: string | undefined): number {
  const member = memberOf(table, userId);
  return member?.status === 'in' ? member.since : Math.max(member?.since ?? 0, table.widenedAt);
}

export function withVisibility(table: StoredTable, visibility: Visibility): StoredTable {
  if (visibility === table.visibility) return table;
  if (VISIBILITIES.indexOf(visibility) < VISIBILITIES.indexOf(table.visibility))
    return { ...table, visibility, widenedAt: Date.now() };
  const hasGone = ({ userId, status, waitingSince }: Member): boolean =>
    status === 'in' && waitingSince === null && !table.seats.some((occupant) => occupant?.userId === userId);
  const members = table.members.map((member): Member =>
    visibility === 'private' && hasGone(member) ? { ...member, status: 'out' } : member,
  );
  return { ...table, visibility, members, inviteOnScreen: table.inviteOnScreen && visibility !== 'private' };
}

/** A rated match is public, and leads strangers to its table. */
export function withRated(table: StoredTable, rated: boolean): StoredTable {
  const isWidened = rated && !table.rated && table.visibility !== 'public';
  return { ...table, rated, widenedAt: isWidened ? Date.now() : table.widenedAt };
}

/** Whether a stranger may read a private table, since its present match is rated and so public. */
export function isOnShow({ rated, matchId }: StoredTable): boolean {
  return rated && matchId !== null;
}

/** A private table answers a stranger as a missing one does. */
export function visibleTo(userId: string | undefined, table: StoredTable | null): StoredTable {
  if (table && (table.visibility !== 'private' || isMember(table, userId))) return table;
  if (table) refuseRemoved(table, userId);
  throw noSuchTable();
}

export function refuseRemoved(table: StoredTable, userId: string | undefined): void {
  if (memberOf(table, userId)?.status === 'removed') throw new Refused('removed', 'Only the host can let you back.');
}

export function noSuchTable(): Refused {
  return new Refused('not-found', 'There is no such table.');
}

function memberOf({ members }: StoredTable, userId: string | undefined): Member | undefined {
  return members.find((member) => member.userId === userId);
}

function updateMember(table: StoredTable, userId: string, change: Partial<Member>): StoredTable {
  const members = table.members.map((member) => (member.userId === userId ? { ...member, ...change } : member));
  return { ...table, members };
}
