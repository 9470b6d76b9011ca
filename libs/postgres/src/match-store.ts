import { type Card, itemAt } from '@crumbtrail/engine';
import {
  type AttemptCap,
  type Commit,
  type DueHeads,
  type Handover,
  type LiveHead,
  type LogLength,
  type MatchHeader,
  type MatchStore,
  type RefusedAttempt,
  StoreUnavailable,
} from '@crumbtrail/match';
import type { EntityManager } from 'typeorm';
import { appendCommits, readCommits, readMissedCommits } from './commit-sql';
import type { Database } from './database';
import { GroupCommit } from './group-commit';
import { NOW } from './now';
import { isOutage } from './outage';
import { prepared, queryIn, queryPrepared } from './raw-connection';

const HEADER = prepared(`
  select id, table_id as "tableId", game, rules_version as "rulesVersion", card_set as "cardSet", clock, ranked, visibility,
    tournament_id as "tournamentId", json_build_object('seed', seed, 'nonces', nonces) as luck,
    (select json_agg(json_build_object('userId', user_id, 'bot', bot) order by seat) from match_seats where match_id = $1) as seats
  from matches where id = $1`);

const SAVE_REFUSED = `
  insert into refused_attempts
    (match_id, seat, open_prompt, command_id, prompt, command, node, arrived_at, outcome, rule, judged_at_seq)
  select $1::text, $2::integer, $3::text, $4, $5, $6::json, $7, $8::bigint, $9, $10, $11::integer
  where $12::integer is null or (
    select count(*) filter (where open_prompt is not distinct from $3) < $12 and count(*) < $13
    from refused_attempts where match_id = $1 and seat = $2
  )`;

const REFUSED = `
  select match_id as "matchId", seat, command, prompt, node, arrived_at as "arrivedAt", outcome, command_id as "commandId",
    rule, judged_at_seq as "judgedAtSeq", open_prompt as "openPrompt"
  from refused_attempts where match_id = $1 order by id`;

const HEADS = 'select match_id as "matchId", number, at, due_at is not null as "isTimed" from live_heads';

/** After a long outage every match is due. They are loaded in turns, so that players' own reads get in between. */
const DUE_AT_ONCE = 500;

const DUE_HEADS = prepared(`
  (${HEADS} where due_at < ${NOW} - $1::integer and match_id <> all($3) order by due_at limit ${DUE_AT_ONCE})
  union all
  (${HEADS} where due_at is null and at < $2 and match_id <> all($3) order by at limit ${DUE_AT_ONCE})`);

const OFFER = `
  insert into handovers select *, $2::bigint from json_to_recordset($1) as offered ("matchId" text, "askedBy" integer)
  order by "matchId"
  on conflict (match_id) do update set asked_by = coalesce(excluded.asked_by, handovers.asked_by), at = excluded.at`;

const CLAIM = prepared(`
  with claimed as (
    delete from handovers where match_id in (select match_id from handovers where at >= $1 for update skip locked)
    returning match_id, asked_by
  )
  select match_id as "matchId", asked_by as "askedBy" from claimed`);

/** A handover that no node has claimed within this time is deleted. */
const OFFER_KEPT_MS = 5000;

const CARD_SETS_KEPT = 200;

export class PostgresMatchStore implements MatchStore {
  private readonly group = new GroupCommit((commits) =>
    this.run(() => appendCommits(this.database.rawConnection, commits, this.database.hasOutbox)),
  );
  /** Matches share one copy of a set, and with it whatever a game has worked out from its cards. */
  private readonly cardSets = new Map<string, readonly Card[]>();

  constructor(private readonly database: Database) {}

  get lastOutageAt(): number {
    return this.database.lastOutageAt;
  }

  header(matchId: string): Promise<MatchHeader | null> {
    return this.run(async (manager) => {
      const [match] = await queryIn<Omit<MatchHeader, 'cards'>>(manager, HEADER, [matchId]);
      return match ? { ...match, cards: await this.cardsOf(match.cardSet, manager) } : null;
    });
  }

  commitsFrom(matchId: string, number: number): Promise<Commit[]> {
    return this.run(() => readCommits(this.database.source, matchId, number));
  }

  append(commit: Commit): Promise<boolean> {
    return this.group.append(commit);
  }

  async saveRefused(attempt: RefusedAttempt, cap: AttemptCap | null): Promise<void> {
    const { matchId, seat, openPrompt, commandId, prompt, command, node, arrivedAt, outcome, rule } = attempt;
    const values = [
      matchId,
      seat,
      openPrompt,
      commandId,
      prompt,
      JSON.stringify(command),
      node,
      arrivedAt,
      outcome,
      rule,
    ];
    await this.run((manager) =>
      manager.query(SAVE_REFUSED, [...values, attempt.judgedAtSeq, cap?.inPrompt, cap?.inMatch]),
    );
  }

  /** In the order in which they were judged. */
  refusedAttempts(matchId: string): Promise<RefusedAttempt[]> {
    return this.run((manager) => manager.query<RefusedAttempt[]>(REFUSED, [matchId]));
  }

  missedCommits(logs: readonly LogLength[]): Promise<Commit[]> {
    return this.run(() => readMissedCommits(this.database.source, logs));
  }

  dueHeads({ lateByMs, idleSince, except }: DueHeads): Promise<LiveHead[]> {
    return this.run(() => queryPrepared<LiveHead>(this.database.source, DUE_HEADS, [lateByMs, idleSince, except]));
  }

  timedHeadsAfter(time: number): Promise<LiveHead[]> {
    return this.run((manager) => manager.query<LiveHead[]>(`${HEADS} where due_at is not null and at > $1`, [time]));
  }

  async offer(handovers: readonly Handover[], at: number): Promise<void> {
    await this.run(async (manager) => {
      await manager.query('delete from handovers where at < $1', [at - OFFER_KEPT_MS]);
      await manager.query(OFFER, [JSON.stringify(handovers), at]);
    });
  }

  claimOffersSince(time: number): Promise<Handover[]> {
    return this.run(() => queryPrepared<Handover>(this.database.source, CLAIM, [time]));
  }

  private async cardsOf(hash: string, manager: EntityManager): Promise<readonly Card[]> {
    const cards = this.cardSets.get(hash) ?? (await readCards(manager, hash));
    if (this.cardSets.size >= CARD_SETS_KEPT) this.cardSets.clear();
    this.cardSets.set(hash, cards);
    return cards;
  }

  private async run<Result>(work: (manager: EntityManager) => Promise<Result>): Promise<Result> {
    try {
      return await work(this.database.source.manager);
    } catch (error) {
      if (!isOutage(error)) throw error;
      this.database.lastOutageAt = performance.now();
      throw new StoreUnavailable((error as Error).message);
    }
  }
}

/** The cards of a set that a table or a match names. A foreign key ensures that it exists. */
export async function readCards(manager: EntityManager, hash: string): Promise<readonly Card[]> {
  return itemAt(await manager.query<{ cards: Card[] }[]>('select cards from card_sets where hash = $1', [hash]), 0)
    .cards;
}
