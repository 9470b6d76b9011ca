import { Database, pageOf, type ReadByKey, readByKey } from '@crumbtrail/postgres';
import { type Cursor, FIRST_PAGE, type Measure, type OwnMeasure, type Page } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { type EntityManager, In, IsNull, MoreThan } from 'typeorm';
import { holdUsers, lockUsers } from '../accounts/user-locks';
import { logAction } from './moderation-log.store';
import { MeasureRow } from './moderation.entities';
import { resetName, undoNameReset } from './name-resets';
import { personAt } from './person-sql';

const PAGE_SIZE = 50;

const SHOWN_FOR_MS = 14 * 24 * 60 * 60 * 1000;

const WORDS_SHOWN = 20;

/** What spectators said stays out until their match is over, since the moderator may be playing in it. */
const WORDS = `array(
  select text from (
    select at, text from messages where hidden_by = measures.id and text is not null
      and not exists (select from matches where matches.id = audience_of and ended_at is null)
    union all select at, text from remarks where hidden_by = measures.id
    union all select measures.at, former_name where former_name is not null and reversed_at is null
    order by at desc limit ${WORDS_SHOWN}
  ) latest order by at
)`;

const MEASURES = `
  select id, kind, at, until, note, ${personAt('by_id')} as by, ${personAt('user_id')} as user, ${personAt('other_id')} as other,
    match_id as "matchId", dispute_id as "disputeId", ${WORDS} as words, reversed_at as "reversedAt"
  from measures`;

const AFFECTING = `
  select id, kind, at, until, note, case kind when 'void' then match_id end as "matchId"
  from measures where reversed_at is null and kind <> 'keep-apart' and id in (
    select id from measures where user_id = asked.key and coalesce(until > $2, at > $3)
    union select verdict_id from disputes join measures on measures.id = verdict_id where disputes.user_id = asked.key and measures.at > $3
    union select id from measures join match_seats using (match_id) where match_seats.user_id = asked.key and kind = 'void' and at > $3
  ) order by at desc limit ${PAGE_SIZE}`;

/** `$2` is the moderator, who must not learn that they are kept apart from somebody. */
const AGAINST = '$1 in (user_id, other_id) and $2 is distinct from user_id and $2 is distinct from other_id';

const KEPT_APART = `kind = 'keep-apart' and reversed_at is null and (user_id, other_id) in (($1, $2), ($2, $1))`;

const HIDE_MESSAGES = `
  update messages set hidden_by = $1 where (user_id, table_id) = ($2, $3) and $4::bigint in (0, id) and hidden_by is null`;

const HIDE_REMARKS = `
  update remarks set hidden_by = $1 from match_seats join matches on id = match_id
  where (remarks.match_id, remarks.seat) = (match_seats.match_id, match_seats.seat) and (user_id, table_id) = ($2, $3)
    and text is not null and hidden_by is null`;

const LOCK_USER = 'select from users where id = $1 for update';

/** Each undoes one kind of measure, and does nothing for any other. */
const REVERSALS = [
  'update messages set hidden_by = null where hidden_by = $1',
  'update remarks set hidden_by = null where hidden_by = $1',
  'update disputes set verdict_id = null, claimed_by = null, claimed_until = null where verdict_id = $1',
  `update matches set voided = false from measures where measures.id = $1 and kind = 'void' and matches.id = match_id`,
];

export interface NewMeasure {
  readonly id: string;
  readonly kind: Measure['kind'];
  readonly byId: string;
  readonly note: string;
  readonly userId?: string;
  readonly otherId?: string;
  readonly matchId?: string;
  readonly tableId?: string;
  readonly until?: number;
  readonly messageId?: number;
  readonly disputeId?: string;
  readonly card?: { readonly cardSet: string; readonly cardId: string; readonly formerName: string };
}

class NothingToDo extends Error {}

@Injectable()
export class MeasureStore {
  /** The sanctions in force on a user, and other recent measures that concern them. */
  readonly affecting: ReadByKey<OwnMeasure>;

  constructor(private readonly database: Database) {
    this.affecting = readByKey(database.source, AFFECTING, () => [Date.now(), Date.now() - SHOWN_FOR_MS]);
  }

  /** False, with nothing stored, if there was nothing for it to change. */
  async take(measure: NewMeasure): Promise<boolean> {
    try {
      await this.database.source.transaction(async (manager) => {
        if (!(await takeMeasure(manager, measure))) throw new NothingToDo();
      });
      return true;
    } catch (error) {
      if (error instanceof NothingToDo) return false;
      throw error;
    }
  }

  /** False if it has been reversed already. */
  reverse({ id, kind, user, other, matchId }: Measure, byId: string): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      // Locked first, so that two reversals of one user's resets see each other.
      if (kind === 'reset-name') await manager.query(LOCK_USER, [user?.id]);
      const { affected } = await manager.update(MeasureRow, { id, reversedAt: IsNull() }, { reversedAt: Date.now() });
      if (!affected) return false;
      for (const reversal of REVERSALS) await manager.query(reversal, [id]);
      if (kind === 'reset-name' && user) await undoNameReset(manager, id, user.id);
      await logAction(manager, byId, 'reverse', {
        measure: id,
        user: user?.id,
        other: other?.id,
        match: matchId ?? undefined,
      });
      return true;
    });
  }

  async find(id: string): Promise<{ measure: Measure; tableId: string | null } | null> {
    const [measure] = await this.where('id = $1', id);
    const row = await this.database.source.manager.findOneBy(MeasureRow, { id });
    return measure && row ? { measure, tableId: row.tableId } : null;
  }

  against(userId: string, moderatorId: string, after: Cursor = FIRST_PAGE): Promise<Page<Measure>> {
    return this.page(after, AGAINST, [userId, moderatorId]);
  }

  sanctionsOn(userId: string): Promise<Measure[]> {
    return this.where('user_id = $1 and until > $2 and reversed_at is null', userId, Date.now());
  }

  async bannedAmong(userIds: readonly string[]): Promise<(string | null)[]> {
    const inForce = { kind: 'ban', userId: In(userIds), until: MoreThan(Date.now()), reversedAt: IsNull() } as const;
    return (await this.database.source.manager.findBy(MeasureRow, inForce)).map(({ userId }) => userId);
  }

  async keepingApart(oneId: string, otherId: string): Promise<Measure | null> {
    return (await this.where(KEPT_APART, oneId, otherId))[0] ?? null;
  }

  onMatch(matchId: string): Promise<Measure[]> {
    return this.where('match_id = $1', matchId);
  }

  page(after: Cursor, condition = 'true', values: readonly string[] = []): Promise<Page<Measure>> {
    const { length } = values;
    const sql = `${MEASURES} where ${condition} and (at, id) < ($${length + 1}::bigint, $${length + 2})
      order by at desc, id desc limit $${length + 3}`;
    const query = (limit: number): Promise<Measure[]> => this.database.source.query(sql, [...values, ...after, limit]);
    return pageOf(PAGE_SIZE, query, ({ at, id }) => [at, id]);
  }

  private where(condition: string, ...values: unknown[]): Promise<Measure[]> {
    return this.database.source.query(`${MEASURES} where ${condition} order by at desc limit ${PAGE_SIZE}`, values);
  }
}

/** Stores a measure, carries it out and logs it. After false, the transaction must be rolled back. */
export async function takeMeasure(manager: EntityManager, measure: NewMeasure): Promise<boolean> {
  const { id, kind, byId, note, userId, otherId, matchId, tableId, disputeId, until, card } = measure;
  // Locked first, since two resets that each took a share lock and then updated the user would deadlock.
  if (kind === 'reset-name') await manager.query(LOCK_USER, [userId]);
  // One at a time, so that a pair is kept apart by one measure, whose reversal then frees it.
  if (userId && otherId && !(await lockUsers(manager, [userId, otherId]))) return false;
  if (userId && !(await holdUsers(manager, [userId]))) return false;
  await manager.insert(MeasureRow, {
    id,
    kind,
    byId,
    at: Date.now(),
    note,
    userId,
    otherId,
    matchId,
    tableId,
    disputeId,
    until,
    ...card,
  });
  await logAction(manager, byId, kind, { measure: id, user: userId, other: otherId, match: matchId });
  return carryOut(manager, measure);
}

async function carryOut(manager: EntityManager, measure: NewMeasure): Promise<boolean> {
  const { id, kind, userId, otherId, matchId, tableId, messageId, card } = measure;
  if (kind === 'keep-apart')
    return (await manager.query<unknown[]>(`select from measures where ${KEPT_APART}`, [userId, otherId])).length === 1;
  if (kind === 'void')
    return (await rowsChanged(manager, 'update matches set voided = true where id = $1 and not voided', [matchId])) > 0;
  if (kind === 'hide') {
    const messages = await rowsChanged(manager, HIDE_MESSAGES, [id, userId, tableId, messageId ?? 0]);
    const remarks = messageId ? 0 : await rowsChanged(manager, HIDE_REMARKS, [id, userId, tableId]);
    return messages + remarks > 0;
  }
  if (card) {
    await manager.query(`select pg_advisory_xact_lock(hashtext('hide-card'), hashtext($1))`, [card.cardSet]);
    const { cardSet, cardId } = card;
    return (await manager.countBy(MeasureRow, { cardSet, cardId, reversedAt: IsNull() })) === 1;
  }
  if (kind === 'reset-name' && userId) await resetName(manager, id, userId);
  return true;
}

export async function rowsChanged(manager: EntityManager, update: string, values: unknown[]): Promise<number> {
  const [, count] = await manager.query<[unknown[], number]>(update, values);
  return count;
}
