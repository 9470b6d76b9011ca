import { fold } from '@crumbtrail/engine';
import { type ChainAudit, isGameEvent } from '@crumbtrail/protocol';
import { type MatchRecord, readRecord } from '@crumbtrail/record';
import type { SeatNames } from '@crumbtrail/ui';
import { api } from '../../shared/api/api';
import { type MatchWithUi, withUi } from '../../shared/games/match-with-ui';

/** What the address of an audit names: a dispute, or any chain of a match. */
export type Subject = { readonly dispute: string } | { readonly match: string; readonly seq: number };

/** The props of every panel of an audit. */
export interface AuditData {
  readonly audit: ChainAudit;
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
