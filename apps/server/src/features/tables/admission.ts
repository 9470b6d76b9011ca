import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { refuseUnder, requireAccount, type SessionUser } from '../../platform/auth/caller';
import { Limits } from '../../platform/limits';
import { Refused } from '../../platform/refused';
import { BlocksService } from '../blocks/blocks.service';
import { hasUnrecordedSeat, refuseUntil, requireNotPlaying } from './rated-play';
import { latecomersAt, stopWaiting } from './rematch';
import { peopleAt, seatOf, withdraw } from './seating';
import type { StoredTable } from './stored-table';

/** Who may play at a hosted table. It judges a change, so that no way to a seat can miss it. */
@Injectable()
export class Admission {
  constructor(
    private readonly limits: Limits,
    private readonly blocks: BlocksService,
  ) {}

  /** Throws if the change signs the caller up for a match that they may not play. `before` is null for a new table. */
  async check(
    manager: EntityManager,
    caller: SessionUser,
    before: StoredTable | null,
    after: StoredTable,
  ): Promise<void> {
    const was = before?.rated === after.rated ? commitmentOf(before, caller.id) : 0;
    if (after.ranked || commitmentOf(after, caller.id) <= was) return;
    // The answer that a full table gives, since a block is silent.
    if (after.hostId && after.hostId !== caller.id && (await this.blocks.hasBlocked(after.hostId, caller.id, manager)))
      throw new Refused('full', 'You can still watch.');
    if (!after.rated) return;
    requireAccount(caller);
    refuseUnder('bar', caller);
    if (after.tournamentId) {
      // A leaver's wait is asked at the entry, so that leaving one round does not also cost the next.
      if (await hasUnrecordedSeat(manager, caller.id)) await requireNotPlaying(manager, caller.id);
      return;
    }
    const until = await requireNotPlaying(manager, caller.id);
    if (this.limits.coolsOffLeavers) refuseUntil(until);
  }

  /** Frees the seats, and the places in line, of those whom the host has blocked since, or before becoming host. */
  async withoutBlocked(manager: EntityManager, table: StoredTable): Promise<StoredTable> {
    if (table.matchId || !table.hostId) return table;
    const blocked = await this.blocks.blockedBy(table.hostId, [...peopleAt(table), ...latecomersAt(table)], manager);
    return blocked.reduce((left, id) => stopWaiting(withdraw(left, id), id), table);
  }
}

/** 2 for someone who is ready, 1 for someone with a seat or waiting for one, and otherwise 0. */
function commitmentOf(table: StoredTable, userId: string): number {
  const own = table.seats[seatOf(table, userId) ?? -1];
  return own?.ready ? 2 : Number(Boolean(own) || latecomersAt(table).includes(userId));
}
