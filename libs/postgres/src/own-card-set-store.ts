import type { CardSet, OwnCardSet } from '@crumbtrail/protocol';
import type { Database } from './database';

const COUNT_OTHERS = 'select count(*) as count from own_card_sets where user_id = $1 and hash <> $2';

const ADD = `
  insert into own_card_sets (user_id, hash, game, title, cards, added_at) values ($1, $2, $3, $4, $5, $6)
  on conflict (user_id, hash) do update set title = $4, added_at = $6`;

const LIST = `
  select hash, game, title, added_at as "addedAt" from own_card_sets where user_id = $1 order by added_at desc, hash`;

/** Each person's list of uploads. Unlike a set that a table has taken, these can be removed. */
export class OwnCardSetStore {
  constructor(private readonly database: Database) {}

  /** A set that they have already only gets its new title. `gone` is for a person who has been erased meanwhile. */
  add(userId: string, set: OwnCardSet & CardSet, most: number): Promise<'added' | 'full' | 'gone'> {
    return this.database.source.transaction(async (manager) => {
      // One at a time for each person, or a burst would all count before any had been stored.
      const lock = "select from users where id = $1 and name <> '' for no key update";
      if ((await manager.query<unknown[]>(lock, [userId])).length === 0) return 'gone';
      const [others] = await manager.query<{ count: number }[]>(COUNT_OTHERS, [userId, set.hash]);
      if (others && others.count >= most) return 'full';
      await manager.query(ADD, [userId, set.hash, set.game, set.title, JSON.stringify(set.cards), set.addedAt]);
      return 'added';
    });
  }

  /** Newest first. */
  listOf(userId: string): Promise<OwnCardSet[]> {
    return this.database.source.query(LIST, [userId]);
  }

  /** Whoever uploaded it. */
  async find(hash: string): Promise<CardSet | null> {
    const query = 'select game, cards from own_card_sets where hash = $1 limit 1';
    return (await this.database.source.query<CardSet[]>(query, [hash]))[0] ?? null;
  }

  async remove(userId: string, hash: string): Promise<void> {
    await this.database.source.query('delete from own_card_sets where user_id = $1 and hash = $2', [userId, hash]);
  }
}
