import type { CardSet } from '@crumbtrail/protocol';
import { cardSetHash } from '@crumbtrail/record';
import type { Database } from './database';
import { CardSetRow } from './entities';

/** Sets are named by their content and never change, so an old match always finds the cards it was played with. */
export class CardSetStore {
  constructor(private readonly database: Database) {}

  async keep({ game, cards }: CardSet): Promise<void> {
    const row = { hash: cardSetHash(cards), game, cards };
    await this.database.source.createQueryBuilder().insert().into(CardSetRow).values(row).orIgnore().execute();
  }

  async find(hash: string): Promise<CardSet | null> {
    const row = await this.database.source.manager.findOneBy(CardSetRow, { hash });
    return row && { game: row.game, cards: row.cards };
  }
}
