import { Database, insertIfAbsent } from '@crumbtrail/postgres';
import type { CardSet, OwnCardSet } from '@crumbtrail/protocol';
import { cardSetHash } from '@crumbtrail/record';
import { Injectable } from '@nestjs/common';
import { Not } from 'typeorm';
import { lockUser } from '../accounts/user-locks';
import { CardSetRow, OwnCardSetRow } from './card-sets.entities';

@Injectable()
export class CardSetStore {
  constructor(private readonly database: Database) {}

  /** Stores a set permanently. */
  async keep({ game, cards }: CardSet): Promise<void> {
    await insertIfAbsent(this.database.source.manager, CardSetRow, { hash: cardSetHash(cards), game, cards });
  }

  /** Looks in the permanent sets and in everyone's uploads. */
  async find(hash: string): Promise<CardSet | null> {
    const { manager } = this.database.source;
    const row = (await manager.findOneBy(CardSetRow, { hash })) ?? (await manager.findOneBy(OwnCardSetRow, { hash }));
    return row && { game: row.game, cards: row.cards };
  }

  /** The first of those who have this set among their uploads. */
  async uploaderOf(hash: string): Promise<string | undefined> {
    const query = {
      select: { userId: true, hash: true, addedAt: true },
      where: { hash },
      order: { addedAt: 'ASC' },
    } as const;
    return (await this.database.source.manager.findOne(OwnCardSetRow, query))?.userId;
  }

  /** The cards whose names a moderator has hidden. */
  async hiddenIn(hash: string): Promise<string[]> {
    const query = 'select card_id as id from measures where card_set = $1 and reversed_at is null';
    return (await this.database.source.query<{ id: string }[]>(query, [hash])).map(({ id }) => id);
  }

  /** Uploading a set again only changes its title and its time. */
  addUpload(userId: string, set: OwnCardSet & CardSet, most: number): Promise<'added' | 'full' | 'erased'> {
    return this.database.source.transaction(async (manager) => {
      if (!(await lockUser(manager, userId))) return 'erased';
      if ((await manager.countBy(OwnCardSetRow, { userId, hash: Not(set.hash) })) >= most) return 'full';
      await manager.upsert(OwnCardSetRow, { ...set, userId }, ['userId', 'hash']);
      return 'added';
    });
  }

  async uploadsOf(userId: string): Promise<OwnCardSet[]> {
    const rows = await this.database.source.manager.find(OwnCardSetRow, {
      select: { hash: true, game: true, title: true, addedAt: true },
      where: { userId },
      order: { addedAt: 'DESC', hash: 'ASC' },
    });
    return rows.map(({ hash, game, title, addedAt }) => ({ hash, game, title, addedAt }));
  }

  async removeUpload(userId: string, hash: string): Promise<void> {
    await this.database.source.manager.delete(OwnCardSetRow, { userId, hash });
  }
}
