import type { User } from '@crumbtrail/protocol';
import { In } from 'typeorm';
import type { Database } from './database';
import { SessionRow, UserRow } from './entities';

export class PeopleStore {
  constructor(private readonly database: Database) {}

  async addGuest(user: User, tokenHash: string): Promise<void> {
    const createdAt = Date.now();
    await this.database.source.transaction(async (manager) => {
      await manager.insert(UserRow, { ...user, createdAt });
      await manager.insert(SessionRow, { tokenHash, userId: user.id, createdAt });
    });
  }

  async bySession(tokenHash: string): Promise<User | null> {
    const row = await this.database.source.manager
      .createQueryBuilder(UserRow, 'person')
      .innerJoin(SessionRow, 'session', 'session.userId = person.id')
      .where('session.tokenHash = :tokenHash', { tokenHash })
      .getOne();
    return row && { id: row.id, name: row.name };
  }

  async rename({ id, name }: User): Promise<void> {
    await this.database.source.manager.update(UserRow, { id }, { name });
  }

  async names(ids: readonly string[]): Promise<Map<string, string>> {
    const rows = await this.database.source.manager.findBy(UserRow, { id: In(ids) });
    return new Map(rows.map(({ id, name }) => [id, name]));
  }
}
