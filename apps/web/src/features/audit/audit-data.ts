import { fold } from '@crumbtrail/engine';
import { type ChainAudit, isGameEvent, type Reason } from '@crumbtrail/protocol';
import { type MatchRecord, readRecord } from '@crumbtrail/record';
import type { SeatNames } from '@crumbtrail/ui';
import { api } from '../../shared/api/api';
import { type MatchWithUi, withUi } from '../../shared/games/match-with-ui';
import type { Linked } from '../moderation/PersonLink';

/** What the address of an audit names: a dispute, or any chain of a match. */
export type Subject = { readonly dispute: string } | { readonly match: string; readonly seq: number };

/** The props of every panel of an audit. */
export interface AuditData {
  /** Its disputes are only those with the reason at issue, which one verdict decides. */
  readonly audit: ChainAudit;
  readonly reason: Reason;
  readonly record: MatchRecord;
  readonly match: MatchWithUi;
  readonly seatNames: SeatNames;
}

export function subjectIn(query: string): Subject | null {
  const fields = new URLSearchParams(query);
  const [dispute, match, seq] = ['dispute', 'match', 'seq'].map((name) => /^[\w-]+$/.exec(fields.get(name) ?? '')?.[0]);
  if (dispute) return { dispute };
  return match && /^\d+$/.test(seq ?? '') ? { match, seq: Number(seq) } : null;
}

/** That of the dispute which was opened. For a chain it is that of its first open dispute, or else of any. */
export function reasonAtIssue({ disputes }: ChainAudit, subject: Subject): Reason {
  const opened = disputes.find(({ id, status }) => ('dispute' in subject ? id === subject.dispute : status === 'open'));
  return (opened ?? disputes[0])?.reason ?? 'timing';
}

/** A seat's person, under the name that the seat has on this page. A bot has no name of its own, and so no link. */
export function personInSeat({ match, seatNames }: AuditData, seat: number): Linked {
  const player = match.players[seat];
  return { id: player?.id ?? '', name: player?.name ?? '', account: true, label: seatNames.names[seat] };
}

export function peopleInSeats(data: AuditData): Linked[] {
  return data.match.players.map((_, seat) => personInSeat(data, seat));
}

export function loadAudit(subject: Subject): Promise<ChainAudit> {
  return 'dispute' in subject
    ? api('GET /disputes/:id', { params: { id: subject.dispute } })
    : api('GET /matches/:id/chains/:seq', { params: { id: subject.match, seq: subject.seq } });
}

/** A private match's record is given only by way of a dispute. */
export async function loadRecord(info: ChainAudit['match']): Promise<Pick<AuditData, 'record' | 'match'>> {
  const record = await readRecord(
    await (info.dispute
      ? api.bytes('GET /disputes/:id/record', { params: { id: info.dispute } })
      : api.bytes('GET /matches/:id/record', { params: { id: info.id } })),
  );
  return { record, match: await withUi({ ...info, cards: record.cards }) };
}

/** The true state once the event with this `seq` has happened. */
export function stateAt({ match: { rules, cards, players }, record }: AuditData, seq: number): unknown {
  return fold(
    rules,
    rules.initial({ seats: players.length, cards }, 'referee'),
    record.events.slice(0, seq).filter(isGameEvent),
  );
}
