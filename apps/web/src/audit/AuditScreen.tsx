'use client';

import { type ChainAudit, fullAttendance } from '@crumbtrail/protocol';
import type { MatchRecord } from '@crumbtrail/record';
import { tableFor } from '@crumbtrail/table-catalog';
import { Button, Icon, LinkButton, uiArt, useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { useHearing } from '../disputes/use-hearing';
import { useCompany } from '../match/company';
import { checkRecord, type Fault } from '../replay/check-record';
import { RecordViewer } from '../replay/RecordViewer';
import { useBadge } from '../replay/use-badge';
import { addresses } from '../site/addresses';
import { NotFound, NotLoaded } from '../site/Notice';
import { Page } from '../site/Page';
import { useLoaded } from '../site/use-loaded';
import { useQueryAtLoad } from '../site/use-query-at-load';
import { useReloadable } from '../site/use-reloadable';
import styles from './Audit.module.css';
import { type Case, loadAudit, loadRecord, matchIn, type Subject, subjectIn } from './case';
import { Findings } from './Findings';
import { Holdings } from './Holdings';
import { Hypotheticals } from './Hypotheticals';
import { Lanes } from './Lanes';
import { auditMessages } from './messages';
import { Acquaintances, Pasts } from './People';
import { Steps } from './Steps';
import { Talk } from './Talk';
import { Verdict } from './Verdict';

export function AuditScreen(): ReactNode {
  const query = useQueryAtLoad();
  const subject = useMemo(() => (query === null ? undefined : subjectIn(query)), [query]);
  if (subject === undefined) return <NotLoaded />;
  return subject ? <Opening subject={subject} /> : <NotFound />;
}

function Opening({ subject }: { subject: Subject }): ReactNode {
  const { value: audit, trouble, reload } = useReloadable(useCallback(() => loadAudit(subject), [subject]));
  const [matchId, disputeId] = [audit?.match.id, audit?.match.dispute ?? undefined];
  const record = useLoaded(
    useCallback(async () => (matchId ? loadRecord(matchId, disputeId) : null), [matchId, disputeId]),
  );
  if (!audit || !record.value) return <NotLoaded trouble={trouble ?? record.trouble} />;
  return <Audit audit={audit} record={record.value} reload={reload} />;
}

function Audit({ audit, record, reload }: { audit: ChainAudit; record: MatchRecord; reload: () => void }): ReactNode {
  const t = useText(auditMessages);
  const match = useMemo(() => matchIn(audit, record), [audit, record]);
  const table = tableFor(match.game);
  const company = useCompany(
    match,
    useMemo(() => fullAttendance(record.seats.length), [record]),
  );
  const fault = useLoaded(useCallback(() => checkRecord(record), [record])).value;
  const [replayAt, setReplayAt] = useState<number | null>(null);
  // Local, since the routes that a replay asks are closed to a moderator of a private match.
  const reel = useMemo(() => ({ match, events: record.events, remarks: [], isLocal: true }), [match, record]);

  const { chain, chains } = audit;
  const values = { game: useText(table.text)('name'), chain: useHearing(match).chain(chain.number) };
  const title = t('title', { ...values, ranked: match.ranked ? 'yes' : 'no' });
  const file: Case = { audit, record, match, company, reload };
  return (
    <>
      {replayAt !== null && (
        <RecordViewer
          {...{ reel, fault }}
          signer={record.key}
          start={{ seq: replayAt, as: 'all' }}
          notice={
            <Button tone="gold" className={styles.back} onPress={() => setReplayAt(null)}>
              {t('back')}
            </Button>
          }
        />
      )}
      {/* Hidden and not removed, so that a half-written verdict outlives a look at the replay. */}
      <div hidden={replayAt !== null}>
        <Page title={title} isWide>
          <div className={styles.audit}>
            <header>
              <a href={addresses.moderation}>{t('queue')}</a>
              <h1>{title}</h1>
              {chain.number > 1 && (
                <LinkButton href={addresses.chain(match.id, chain.firstSeq - 1)}>{t('earlier')}</LinkButton>
              )}
              {chain.number < chains && (
                <LinkButton href={addresses.chain(match.id, chain.lastSeq + 1)}>{t('later')}</LinkButton>
              )}
              <RecordBadge signer={record.key} fault={fault} />
            </header>
            <div className={styles.first}>
              <Findings {...file} />
              <Lanes {...file} />
            </div>
            <Verdict {...file} />
            <div className={styles.rest}>
              <Holdings {...file} />
              <Hypotheticals {...file} />
              <Steps {...file} onReplay={setReplayAt} />
              <Talk {...file} />
              <Pasts {...file} />
              <Acquaintances {...file} />
            </div>
          </div>
        </Page>
      </div>
    </>
  );
}

function RecordBadge({ signer, fault }: { signer: string; fault: Fault | null | undefined }): ReactNode {
  const { badge } = useBadge(signer, fault);
  return (
    <p className={styles.badge} data-state={badge} role="status" title={signer}>
      <Icon name={uiArt.verdicts[badge]} /> {useText(auditMessages)(`record.${badge}`)}
    </p>
  );
}
