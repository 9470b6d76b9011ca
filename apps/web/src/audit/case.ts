import type { LoadedMatch } from '@crumbtrail/client';
import { fold } from '@crumbtrail/engine';
import { type ChainAudit, isGameEvent } from '@crumbtrail/protocol';
import { type MatchRecord, readRecord } from '@crumbtrail/record';
import { tableFor } from '@crumbtrail/table-catalog';
import type { Company } from '@crumbtrail/ui';
import { api, moderation } from '../site/api';

/** What the address of an audit names: a dispute, or any chain of a match. */
export type Subject = { readonly dispute: string } | { readonly match: string; readonly seq: number };

/** All that the panels of an audit share. */
export interface Case {
  readonly audit: ChainAudit;
  readonly record: MatchRecord;
  readonly match: LoadedMatch;
  readonly company: Company;
  /** After an act that changes what is shown. */
  readonly reload: () => void;
}

export function subjectIn(query: string): Subject | null {
  const fields = new URLSearchParams(query);
  const [dispute, match, seq] = ['dispute', 'match', 'seq'].map((name) => /^[\w-]+$/.exec(fields.get(name) ?? '')?.[0]);
  if (dispute) return { dispute };
  return match && /^\d+$/.test(seq ?? '') ? { match, seq: Number(seq) } : null;
}

export function loadAudit(subject: Subject): Promise<ChainAudit> {
  return 'dispute' in subject
    ? moderation.openDispute(subject.dispute)
    : moderation.openChain(subject.match, subject.seq);
}

/** A private match's record is given only by way of a dispute. */
export async function loadRecord(matchId: string, disputeId: string | undefined): Promise<MatchRecord> {
  const record = readRecord(await (disputeId ? moderation.disputedRecordBytes(disputeId) : api.recordBytes(matchId)));
  await tableFor(record.game).preload();
  return record;
}

export function matchIn({ match }: ChainAudit, { cards }: MatchRecord): LoadedMatch {
  return { ...match, cards, rules: tableFor(match.game).game };
}

/** The true state once the event with this `seq` has happened. */
export function stateAt({ match: { rules, cards, players }, record }: Case, seq: number): unknown {
  return fold(
    rules,
    rules.initial({ seats: players.length, cards }, 'referee'),
    record.events.slice(0, seq).filter(isGameEvent),
  );
}
