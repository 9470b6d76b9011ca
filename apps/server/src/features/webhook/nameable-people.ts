import { Database } from '@crumbtrail/postgres';
import { Injectable } from '@nestjs/common';
import type { Who } from './wording';

interface Person {
  readonly id: string;
  readonly name: string;
  readonly isBanned: boolean;
  readonly hides: boolean;
}

const PEOPLE = `
  select id, name, exists (select from hidden_accounts where user_id = users.id) as hides, exists (
    select from measures where user_id = users.id and kind = 'ban' and until > $2 and reversed_at is null
  ) as "isBanned"
  from users where id = any($1)`;

/** Who may be named in the channel. */
@Injectable()
export class NameablePeople {
  constructor(private readonly database: Database) {}

  /** `isPublic` says that the site shows this person there anyway, as in a public match, even if they hide. */
  async lookUp(ids: readonly string[]): Promise<(userId: string, isPublic: boolean) => Who> {
    const rows = ids.length > 0 ? await this.database.source.query<Person[]>(PEOPLE, [ids, Date.now()]) : [];
    const people = new Map(rows.map((person) => [person.id, person]));
    return (userId, isPublic) => {
      const person = people.get(userId);
      return !person?.name || person.isBanned || (person.hides && !isPublic) ? 'somebody' : { name: person.name };
    };
  }
}
