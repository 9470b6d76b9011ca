import { itemAt } from '@crumbtrail/engine';
import type { Commit, OutgoingCommit } from '@crumbtrail/match';
import type { Database } from './database';

/**
 * A commit is written only after the one before it, so whoever sees its row also sees that one's, unless Kafka has it
 * already. Taking those along keeps each match in order with no lock, which a frozen node could hold.
 */
const DUE = `
  select due.id, match_id as "matchId", number, first_seq as "firstSeq", at, node, cause, events, prompt,
    wake_at as "wakeAt", game, rules_version as "rulesVersion", visibility
  from (
    select id, match_id, number from outbox
    where at < $2 or exists (
      select from outbox own where own.match_id = outbox.match_id and own.number >= outbox.number and own.node = $1
    )
    order by id limit $3
  ) due join commits using (match_id, number) join matches on matches.id = match_id
  order by due.id`;

/** A locked row is being deleted by another node. */
const REMOVE = 'delete from outbox where id in (select id from outbox where id = any($1) for update skip locked)';

export interface OutboxEntry extends OutgoingCommit {
  readonly id: number;
}

export class OutboxStore {
  constructor(private readonly database: Database) {}

  /** This node's own commits, and any node's from before `strandedBefore`, oldest first. */
  async due(node: string, strandedBefore: number, limit: number): Promise<OutboxEntry[]> {
    type Row = Commit & Omit<OutboxEntry, 'commit'>;
    const rows = await this.database.source.query<Row[]>(DUE, [node, strandedBefore, limit]);
    return rows.map(({ id, game, rulesVersion, visibility, ...commit }) => ({
      id,
      game,
      rulesVersion,
      visibility,
      commit,
    }));
  }

  /** By exact ids, since a row with a lower id may have been committed after these were read. */
  async remove(entries: readonly OutboxEntry[]): Promise<void> {
    await this.database.source.query(REMOVE, [entries.map(({ id }) => id)]);
  }

  async backlog(): Promise<number> {
    return itemAt(await this.database.source.query<{ count: number }[]>('select count(*) from outbox'), 0).count;
  }
}
