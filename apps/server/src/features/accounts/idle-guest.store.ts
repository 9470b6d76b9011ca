import { Database, tryLock } from '@crumbtrail/postgres';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { type IdleGuestRules, PersonalDataService } from './personal-data';

/** Each costs a look into every table that has a user's column, and a move may be waiting for the connection. */
const GUESTS_AT_ONCE = 3;
/** How long a guest whom something holds for now is left alone. */
const HELD_FOR_MS = 7 * 24 * 60 * 60 * 1000;

const DUE = `select id from users where name_key is null and idle_from < $1 order by idle_from limit ${GUESTS_AT_ONCE}`;

/** One who is locked is signing up or storing something, and one who has signed up no longer matches. */
const LOCK_GUESTS = 'select id from users where id = any($1) and name_key is null for update skip locked';

/** A guest who returns has either noted it by now, or waits for this and finds the session gone. */
const LOCK_SESSIONS =
  'select user_id as "userId", used_at as "usedAt" from sessions where user_id = any($1) for update';

const USER_COLUMNS = `
  select conrelid::regclass::text as "table", quote_ident(attname) as "column"
  from pg_constraint join pg_attribute on (attrelid, attnum) = (conrelid, conkey[1]) where confrelid = 'users'::regclass`;

const SET_IDLE_FROM = `
  update users set idle_from = ($2::bigint[])[array_position($1::text[], id)] where id = any($1)`;

interface Verdict {
  readonly id: string;
  readonly isHeld: boolean;
  readonly isKept: boolean;
  readonly isReferredTo: boolean;
}

/** Deletes the guests who have been idle, and of whom nothing lasting is stored. */
@Injectable()
export class IdleGuestStore {
  private verdictQuery: string | undefined;

  constructor(
    private readonly database: Database,
    private readonly personalData: PersonalDataService,
  ) {}

  /** Each guest that it looks at is deleted, kept for good, or not due again for days. True if more may be left. */
  clearSomeIdleSince(time: number): Promise<boolean> {
    const rules = this.personalData.idleGuestRules;
    return this.database.source.transaction(async (manager) => {
      if (!(await tryLock(manager, 'idle guests'))) return false;
      const due = idsOf(await manager.query(DUE, [time]));
      if (due.length === 0) return false;
      // Where a few users fill a column, as moderators do their log's, the planner expects a scan to find one at once.
      await manager.query('set local enable_seqscan = off');
      for (const lock of rules.flatMap(({ lock }) => lock ?? [])) await manager.query(lock, [due]);
      const ids = idsOf(await manager.query(LOCK_GUESTS, [due]));
      const sessions = await manager.query<{ userId: string; usedAt: number }[]>(LOCK_SESSIONS, [ids]);

      this.verdictQuery ??= await verdictQueryOf(manager, rules);
      const staying = new Map<string, number | null>();
      for (const { id, isKept, isHeld, isReferredTo } of await manager.query<Verdict[]>(this.verdictQuery, [
        ids,
        time,
      ])) {
        const usedAt = Math.max(...sessions.flatMap((session) => (session.userId === id ? session.usedAt : [])));
        if (!isKept && (usedAt >= time || isHeld)) staying.set(id, Math.max(usedAt, time + HELD_FOR_MS));
        else if (isKept || isReferredTo) staying.set(id, null);
      }
      if (staying.size > 0) await manager.query(SET_IDLE_FROM, [[...staying.keys()], [...staying.values()]]);

      const going = ids.filter((id) => !staying.has(id));
      const statements = rules.flatMap(({ clear = {} }) => Object.values(clear));
      if (going.length > 0)
        for (const statement of [...statements, 'delete from users where id = any($1)'])
          await manager.query(statement, [going]);
      return ids.length > 0 && due.length === GUESTS_AT_ONCE;
    });
  }
}

/** It goes by the foreign keys, so that a new table keeps its guests until its feature says otherwise. */
async function verdictQueryOf(manager: EntityManager, rules: readonly IdleGuestRules[]): Promise<string> {
  const cleared = rules.flatMap(({ clear = {} }) => Object.keys(clear));
  const references = (await manager.query<{ table: string; column: string }[]>(USER_COLUMNS))
    .filter(({ table }) => !cleared.includes(table))
    .map(({ table, column }) => `select from ${table} where ${column} = guest.id`);
  // `offset 0` makes each a look-up for one guest, where the planner might hash the whole table.
  const anyOf = (queries: readonly string[]): string =>
    queries.map((query) => `exists (${query} offset 0)`).join(' or ');
  return `
    select id, ${anyOf(rules.flatMap(({ hold = [] }) => hold))} as "isHeld",
      ${anyOf(rules.flatMap(({ keep = [] }) => keep))} as "isKept", ${anyOf(references)} as "isReferredTo"
    from (select unnest($1::text[]) as id, $2::bigint as idle_since) guest`;
}

function idsOf(rows: readonly { id: string }[]): string[] {
  return rows.map(({ id }) => id);
}
