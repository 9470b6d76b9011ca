import { Database, pageOf } from '@crumbtrail/postgres';
import {
  type Cursor,
  type ComplaintSummary,
  type DisputeFilter,
  type DisputeStatus,
  FAULTS,
  type Finding,
  isFault,
  type ListedDispute,
  type Page,
  type Past,
  type Reason,
} from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { type EntityManager, type FindOptionsWhere, IsNull } from 'typeorm';
import { lockUser } from '../accounts/user-locks';
import { type NewMeasure, takeMeasure } from './measure.store';
import { logAction } from './moderation-log.store';
import { DisputeRow } from './moderation.entities';
import { personAt } from './person-sql';

const PAGE = { queue: 100, own: 20, unprioritised: 50, past: 5, concerning: 20 };
/** Larger than any timestamp, so that disputes with a server fault sort first. */
const FAULT_URGENCY = 1e14;

const STATUS = `coalesce(verdicts.kind, 'open')`;
const SOURCE =
  'disputes join matches on matches.id = disputes.match_id left join measures verdicts on verdicts.id = verdict_id';

/** `$1` is the time now. */
const DISPUTES = `
  select disputes.id, disputes.match_id as "matchId", game, ranked, voided, seq, chain, seat, reason, seats, text, disputes.at,
    finding, urgency, ${STATUS} as status,
    case when verdict_id is not null then null when ended_at is null then 'playing'
      when claimed_until > $1::bigint then 'claimed' else 'queued' end as stage,
    case when verdict_id is not null then json_build_object('id', verdict_id, 'at', verdicts.at, 'note', verdicts.note) end as verdict,
    ${personAt('disputes.user_id')} as by,
    case when verdict_id is null and claimed_until > $1 then ${personAt('claimed_by')} end as "claimedBy"
  from ${SOURCE}`;

const queueBy = (key: string, isOpen: boolean): string => `
  ${DISPUTES}
  where verdict_id is ${isOpen ? '' : 'not'} null and ${STATUS} = $2 and ended_at is not null and (${key}, disputes.id) < ($3::bigint, $4)
    and not exists (select from match_seats where (match_id, user_id) = (disputes.match_id, $5))
    and ($6::text is null or game = $6)
    and ($7::boolean is null or coalesce(finding = any($8), false) = $7)
    and ($10::text is null or reason = $10)
    and ($9::text is null or case $9 when 'mine' then claimed_by = $5 and claimed_until > $1 else coalesce(claimed_until, 0) <= $1 end)
  order by ${key} desc, disputes.id desc limit $11`;

const FILED_BY = `
  select count(*) filter (where match_id = $2) as "inMatch", count(*) filter (where verdict_id is null) as open
  from disputes where user_id = $1`;

const UNPRIORITISED = `
  select disputes.id, match_id as "matchId", seq, seat, reason from disputes join matches on matches.id = match_id
  where verdict_id is null and urgency is null and ended_at is not null limit ${PAGE.unprioritised}`;

const ELSEWHERE = `from ${SOURCE} where disputes.user_id = $1 and disputes.match_id <> $2 and ended_at is not null`;

const CONCERNING = `
  disputes.match_id = any($3) and (disputes.user_id = $2 or exists (
    select from match_seats own where (own.match_id, own.user_id) = (disputes.match_id, $2) and seats::jsonb @> to_jsonb(own.seat)
  )) order by disputes.at desc limit ${PAGE.concerning}`;

const OF_TIMING = `
  select disputes.id, finding from disputes join matches on matches.id = match_id
  where (user_id, table_id, reason) = ($1, $2, 'timing') and ended_at is not null order by at desc limit 1`;

/** A new dispute inherits an existing claim on its chain and reason. */
const FILE = `
  insert into disputes (match_id, chain, id, seq, seat, user_id, text, at, reason, seats, claimed_by, claimed_until)
  select $1::text, $2::integer, $3, $4, $5, $6, $7, $8, $9::text, $10, claimed_by, claimed_until from (select) one left join (
    select claimed_by, claimed_until from disputes where match_id = $1 and chain = $2 and reason = $9 and verdict_id is null
    order by claimed_until desc nulls last limit 1
  ) claim on true`;

type Row = ListedDispute & { urgency: number | null };
type InChain = Pick<ListedDispute, 'id' | 'matchId' | 'chain' | 'reason'>;
type Obstacle = 'decided' | 'claimed';

export type Unprioritised = Pick<ListedDispute, 'id' | 'matchId' | 'seq' | 'seat' | 'reason'>;

export interface NewDispute extends Unprioritised, Pick<ListedDispute, 'chain' | 'seats' | 'text'> {
  readonly userId: string;
}

/** Disputes of one chain that have the same reason are claimed and judged together. */
@Injectable()
export class DisputeStore {
  constructor(private readonly database: Database) {}

  file(dispute: NewDispute, caps: { inMatch: number; open: number }): Promise<'filed' | 'repeated' | 'capped'> {
    const { id, matchId, chain, seq, seat, userId, text, reason, seats } = dispute;
    return this.database.source.transaction(async (manager) => {
      if (!(await lockUser(manager, userId))) return 'capped';
      if (await manager.existsBy(DisputeRow, { matchId, chain, seat })) return 'repeated';
      const [filed] = await manager.query<(typeof caps)[]>(FILED_BY, [userId, matchId]);
      if (!filed || filed.inMatch >= caps.inMatch || filed.open >= caps.open) return 'capped';
      await manager.query(FILE, [
        matchId,
        chain,
        id,
        seq,
        seat,
        userId,
        text,
        Date.now(),
        reason,
        JSON.stringify(seats),
      ]);
      return 'filed';
    });
  }

  async find(id: string): Promise<ListedDispute | null> {
    return (await this.where('disputes.id = $2', id))[0] ?? null;
  }

  /** The reason of any one dispute that fits. Undefined if there is none. */
  async reasonOf(where: { matchId: string; chain?: number; seat?: number }): Promise<Reason | undefined> {
    return (await this.database.source.manager.findOneBy(DisputeRow, where))?.reason;
  }

  /** The latest in these matches that a user filed, or that name their seat. */
  concerning(userId: string, matchIds: readonly string[]): Promise<ListedDispute[]> {
    return this.where(CONCERNING, userId, matchIds);
  }

  /** A user's latest dispute of timing in a finished match at that table. */
  async ofTimingAt(tableId: string, userId: string): Promise<ComplaintSummary['dispute']> {
    return (await this.database.source.query<ComplaintSummary['dispute'][]>(OF_TIMING, [userId, tableId]))[0] ?? null;
  }

  inMatch(matchId: string): Promise<ListedDispute[]> {
    return this.where('disputes.match_id = $2 order by disputes.at', matchId);
  }

  filedBy(userId: string, after: Cursor): Promise<Page<ListedDispute>> {
    const condition = `disputes.user_id = $2 and (disputes.at, disputes.id) < ($3::bigint, $4)
      order by disputes.at desc, disputes.id desc limit $5`;
    return pageOf(
      PAGE.own,
      (limit) => this.where(condition, userId, ...after, limit),
      ({ at, id }) => [at, id],
    );
  }

  /** Of finished matches in which this moderator had no seat. Open ones come most urgent first, and others newest first. */
  async queue(moderatorId: string, filter: DisputeFilter, after: Cursor): Promise<Page<ListedDispute>> {
    const { status = 'open', game, fault, claim, reason } = filter;
    const isOpen = status === 'open';
    const values = [Date.now(), status, ...after, moderatorId, game, fault && fault === 'ours', FAULTS, claim, reason];
    const query = (limit: number): Promise<Row[]> =>
      this.database.source.query(queueBy(isOpen ? 'urgency' : 'disputes.at', isOpen), [...values, limit]);
    const { items, next } = await pageOf(PAGE.queue, query, ({ urgency, at, id }) => [
      isOpen ? (urgency ?? 0) : at,
      id,
    ]);
    return { items: items.map(listed), next };
  }

  countOpen(reason: Reason): Promise<number> {
    return this.database.source.manager.countBy(DisputeRow, { reason, verdictId: IsNull() });
  }

  /** Disputes whose match is over, and which have no priority yet. */
  unprioritised(): Promise<Unprioritised[]> {
    return this.database.source.query(UNPRIORITISED);
  }

  async prioritise(id: string, finding: Finding['kind'] | null): Promise<void> {
    const urgency = finding && isFault(finding) ? FAULT_URGENCY : 0;
    await this.database.source.manager.update(DisputeRow, { id }, { finding, urgency: () => `${urgency} - at` });
  }

  async pastOf(userId: string, exceptMatchId: string): Promise<Pick<Past, 'disputes' | 'latestDisputes'>> {
    const { source } = this.database;
    const values = [userId, exceptMatchId];
    const totals = await source.query<{ status: DisputeStatus; count: number }[]>(
      `select ${STATUS} as status, count(*) ${ELSEWHERE} group by 1`,
      values,
    );
    const latest = `select disputes.id, disputes.at, ${STATUS} as status ${ELSEWHERE} order by disputes.at desc limit ${PAGE.past}`;
    return {
      disputes: {
        open: 0,
        upheld: 0,
        dismissed: 0,
        ...Object.fromEntries(totals.map(({ status, count }) => [status, count])),
      },
      latestDisputes: await source.query(latest, values),
    };
  }

  /** With `until` null, it gives the claim up. */
  claim(dispute: InChain, byId: string, until: number | null): Promise<Obstacle | null> {
    return this.withChain(dispute, byId, async (manager, open) => {
      await manager.update(DisputeRow, open, { claimedBy: until ? byId : null, claimedUntil: until });
      await logAction(manager, byId, until ? 'claim' : 'release', { dispute: dispute.id, match: dispute.matchId });
    });
  }

  /** A match that is void already stays so, under the measure that made it so. */
  judge(dispute: InChain, verdict: NewMeasure, voiding: NewMeasure | null): Promise<Obstacle | null> {
    return this.withChain(dispute, verdict.byId, async (manager, open, isVoid) => {
      await takeMeasure(manager, verdict);
      await manager.update(DisputeRow, open, { verdictId: verdict.id });
      if (voiding && !isVoid) await takeMeasure(manager, voiding);
    });
  }

  private withChain(
    { id, matchId, chain, reason }: InChain,
    byId: string,
    act: (manager: EntityManager, open: FindOptionsWhere<DisputeRow>, isVoid: boolean) => Promise<void>,
  ): Promise<Obstacle | null> {
    return this.database.source.transaction(async (manager) => {
      // The match is over, so this lock holds up nobody but another moderator.
      const [match] = await manager.query<{ voided: boolean }[]>(
        'select voided from matches where id = $1 for no key update',
        [matchId],
      );
      const open = { matchId, chain, reason, verdictId: IsNull() };
      const disputes = await manager.findBy(DisputeRow, open);
      if (!disputes.some((dispute) => dispute.id === id)) return 'decided';
      if (disputes.some(({ claimedBy, claimedUntil }) => claimedBy !== byId && (claimedUntil ?? 0) > Date.now()))
        return 'claimed';
      await act(manager, open, match?.voided ?? false);
      return null;
    });
  }

  private async where(condition: string, ...values: unknown[]): Promise<ListedDispute[]> {
    return (await this.database.source.query<Row[]>(`${DISPUTES} where ${condition}`, [Date.now(), ...values])).map(
      listed,
    );
  }
}

function listed(row: Row): ListedDispute {
  const dispute: ListedDispute & Partial<Pick<Row, 'urgency'>> = { ...row };
  delete dispute.urgency;
  return dispute;
}
