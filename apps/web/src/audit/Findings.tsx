import { distinct } from '@crumbtrail/engine';
import { type ChainAudit, type Finding, isFault } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { FindingCard } from '../disputes/FindingCard';
import { FindingWords } from '../disputes/FindingWords';
import { Hint, Panel } from '../site/Panel';
import styles from './Audit.module.css';
import type { Case } from './case';
import { auditMessages } from './messages';

/** Those on the seats that complained, or with no dispute whatever went wrong for anybody. */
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

export function Findings({ audit, match, company }: Case): ReactNode {
  const t = useText(auditMessages);
  const atIssue = findingsAtIssue(audit);
  // The server's own troubles are found once for each seat, and told once.
  const told = (finding: Finding): boolean =>
    'command' in finding ||
    !isFault(finding.kind) ||
    finding === [...atIssue, ...audit.findings].find(({ kind }) => kind === finding.kind);
  const others = audit.findings.filter((finding) => !atIssue.includes(finding) && told(finding));
  return (
    <Panel title={t('finding')} isTitleHidden>
      {audit.disputes.length === 0 && <h2>{t('finding.undisputed')}</h2>}
      {audit.disputes.map(({ id, text, seat, at }) => (
        <div key={id} className={styles.complaint}>
          <h2>
            <bdi>{text ? t('complaint', { text }) : t('complaint.none', { name: company.names[seat] ?? '' })}</bdi>
          </h2>
          <Hint>{t('complaint.by', { name: company.names[seat] ?? '', at })}</Hint>
        </div>
      ))}
      {atIssue.length === 0 && <FindingCard>{t('finding.calm')}</FindingCard>}
      {atIssue.filter(told).map((finding, index) => (
        <FindingCard key={index}>
          <FindingWords finding={finding} match={match} />
        </FindingCard>
      ))}
      {others.length > 0 && (
        <details className={styles.more}>
          <summary>{t('finding.others')}</summary>
          {others.map((finding, index) => (
            <p key={index}>
              <FindingWords finding={finding} match={match} />
            </p>
          ))}
        </details>
      )}
    </Panel>
  );
}
