import { Database, pageOf } from '@crumbtrail/postgres';
import { type Cursor, FIRST_PAGE, type Member, type MemberFilter, type Page } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { nameKey } from '../accounts/names';
import { logEntry } from '../moderation/moderation-log';

const PAGE_SIZE = 20;

const MEMBERS = 'select id, name, true as account, avatar, role, created_at as "createdAt" from users';

@Injectable()
export class MemberStore {
  constructor(private readonly database: Database) {}

  /** A search reads the index of names until it has a page, so at worst all of it. */
  async page(viewerId: string, { search = '', only }: MemberFilter, after: Cursor): Promise<Page<Member>> {
    const { source } = this.database;
    await logEntry(viewerId, 'list-members')(source.manager);

    const key = nameKey(search);
    const inRole = only === 'staff' ? `and role <> 'player'` : '';
    // Keys have no separators, so a search for nothing else is of the names themselves.
    const [column, part] = key || !search ? ['name_key', key] : ['name', search];
    const others = `
      ${MEMBERS} where name_key is not null and name_key <> $1 and strpos(${column}, $2) > 0 ${inRole}
        and (created_at, id) < ($3::bigint, $4)
      order by created_at desc, id desc limit $5`;
    // An old account with a short name would otherwise be behind pages of newer ones.
    const exact =
      after[0] === FIRST_PAGE[0] ? await source.query<Member[]>(`${MEMBERS} where name_key = $1 ${inRole}`, [key]) : [];
    const { items, next } = await pageOf(
      PAGE_SIZE - exact.length,
      (limit) => source.query<Member[]>(others, [key, part, ...after, limit]),
      ({ createdAt, id }) => [createdAt, id],
    );
    return { items: [...exact, ...items], next };
  }
}
