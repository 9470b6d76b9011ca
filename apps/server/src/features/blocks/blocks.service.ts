import { type Block, MAX_BLOCKS, type User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Changes } from '../../platform/changes';
import { Limits } from '../../platform/limits';
import { Refused } from '../../platform/refused';
import { AccountsService } from '../accounts/accounts.service';
import { type BlockedPair, BlockStore } from './block.store';

export type { BlockedPair };

/** Who has blocked whom. No answer or frame may let the blocked person learn of it. */
@Injectable()
export class BlocksService {
  private readonly listeners: ((pair: BlockedPair) => Promise<void>)[] = [];

  constructor(
    private readonly store: BlockStore,
    private readonly accounts: AccountsService,
    private readonly limits: Limits,
    private readonly changes: Changes,
  ) {}

  /** For a feature that must undo what a new block forbids. The request waits for it. */
  onBlock(listener: (pair: BlockedPair) => Promise<void>): void {
    this.listeners.push(listener);
  }

  /** Inside a transaction, pass its manager. */
  async hasBlocked(blockerId: string, otherId: string, manager?: EntityManager): Promise<boolean> {
    return (await this.blockedBy(blockerId, [otherId], manager)).length > 0;
  }

  /** Which of these users the blocker has blocked. Inside a transaction, pass its manager. */
  async blockedBy(blockerId: string, userIds: readonly string[], manager?: EntityManager): Promise<string[]> {
    return userIds.some((id) => id !== blockerId) ? this.store.blockedBy(blockerId, userIds, manager) : [];
  }

  /** The pairs that the queue and tournaments keep apart: by a block, or by a moderator's measure. */
  async apartAmong(userIds: readonly string[], manager: EntityManager): Promise<(readonly [string, string])[]> {
    return userIds.length < 2 ? [] : this.store.apartAmong(userIds, manager);
  }

  /** For each user who has blocked any of these, which ones. One read serves any number of viewers. */
  async blockersOf(userIds: readonly string[]): Promise<Map<string, string[]>> {
    const blockers = new Map<string, string[]>();
    for (const { blockerId, blockedId } of userIds.length > 0 ? await this.store.against([...new Set(userIds)]) : [])
      blockers.set(blockerId, [...(blockers.get(blockerId) ?? []), blockedId]);
    return blockers;
  }

  listOf(caller: User): Promise<Block[]> {
    return this.store.listOf(caller.id);
  }

  block(caller: User, name: string): Promise<void> {
    return this.change(caller, name, async (pair) => {
      if (pair.blockedId === caller.id) throw new Refused('malformed', 'You cannot block yourself.');
      const outcome = await this.store.add(pair, MAX_BLOCKS);
      if (outcome === 'gone') throw new Refused('not-found', 'No account has that name.');
      if (outcome === 'full')
        throw new Refused('too-many-blocks', `You may block ${MAX_BLOCKS} accounts. Unblock one first.`);
      for (const listener of this.listeners) await listener(pair);
    });
  }

  unblock(caller: User, name: string): Promise<void> {
    return this.change(caller, name, (pair) => this.store.remove(pair));
  }

  private change({ id }: User, name: string, write: (pair: BlockedPair) => Promise<void>): Promise<void> {
    return this.limits.privacyChangesByUser.charge(id, async () => {
      const { user } = await this.accounts.mustBeNamed(name);
      await write({ blockerId: id, blockedId: user.id });
      // Only the blocker's own topics, since even a frame with nothing new in it would tell the other.
      this.changes.announce(`blocks ${id}`);
      this.changes.announce(`me ${id}`);
    });
  }
}
