import { distinct } from '@crumbtrail/engine';
import { type ChainAudit, type Finding, isFault } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { FindingCard } from '../disputes/FindingCard';
import { useFindingText } from '../disputes/FindingText';
import { standInsFor, WithNames } from '../moderation/PersonLink';
import styles from './Audit.module.css';
import { type AuditData, peopleInSeats } from './audit-data';
import { auditMessages } from './messages';

/** The findings for the seats that filed a dispute. With no dispute, every finding that reports a problem. */
export function findingsAtIssue({ findings, disputes }: ChainAudit): Finding[] {
  const seats = distinct(disputes.map(({ seat }) => seat));
  const atIssue = findings.filter(({ seat, kind }) =>
    seats.length > 0 ? seats.includes(seat) : kind !== 'accepted' && kind !== 'no-attempt',
  );
  return atIssue.toSorted(
    (a, b) =>
      Number(isFault(b.kind)) - Number(isFault(a.kind)) || Number(b.suggestion.void) - Number(a.suggestion.void),
  );
}

export function Findings(data: AuditData): ReactNode {
  const t = useText(auditMessages);
  const { audit, match } = data;
  const people = peopleInSeats(data);
  const textOf = useFindingText(match, standInsFor(people));
  const atIssue = findingsAtIssue(audit);
  // A server fault is reported for every seat, so show only the first.
  const told = (finding: Finding): boolean =>
    'command' in finding ||
    !isFault(finding.kind) ||
    finding === [...atIssue, ...audit.findings].find(({ kind }) => kind === finding.kind);
  const others = audit.findings.filter((finding) => !atIssue.includes(finding) && told(finding));
  return (
    <>
      {atIssue.length === 0 && <FindingCard>{t('finding.calm')}</FindingCard>}
      {atIssue.filter(told).map((finding, index) => (
        <FindingCard key={index}>
          <WithNames people={people}>{() => textOf(finding)}</WithNames>
        </FindingCard>
      ))}
      {others.length > 0 && (
        <details className={styles.more}>
          <summary>{t('finding.others')}</summary>
          {others.map((finding, index) => (
            <p key={index}>
              <WithNames people={people}>{() => textOf(finding)}</WithNames>
            </p>
          ))}
        </details>
      )}
    </>
  );
}
