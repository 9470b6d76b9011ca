'use client';

import { fullAttendance } from '@crumbtrail/protocol';
import { Button, Icon, Link, LinkButton, uiArt, useText } from '@crumbtrail/ui';
import { skipToken, useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { type Load, LoadError } from '../../shared/api/LoadStatus';
import { useSeatNames } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
import { useAddress } from '../../shared/navigation/use-address';
import { NotFound, NotLoaded } from '../../shell/Notice';
import { Page } from '../../shell/Page';
import { useDisputeWording } from '../disputes/use-dispute-wording';
import { type Fault, useRecordCheck } from '../replay/check-record';
import { RecordViewer } from '../replay/RecordViewer';
import { useBadge } from '../replay/use-badge';
import styles from './Audit.module.css';
import { type AuditData, loadAudit, loadRecord, reasonAtIssue, type Subject, subjectIn } from './audit-data';
import { Complaints } from './Complaints';
import { Findings } from './Findings';
import { Holdings } from './Holdings';
import { Hypotheticals } from './Hypotheticals';
import { Lanes } from './Lanes';
import { auditMessages } from './messages';
import { MoveTimes } from './MoveTimes';
import { Acquaintances, PlayerHistories } from './People';
import { Steps } from './Steps';
import { Talk } from './Talk';
import { Verdict } from './Verdict';

export function AuditScreen(): ReactNode {
  const address = useAddress();
  if (!address) return <NotLoaded />;
  const subject = subjectIn(address.search);
  return subject ? <LoadedAudit key={address.search} subject={subject} /> : <NotFound />;
}

function LoadedAudit({ subject }: { subject: Subject }): ReactNode {
  const audit = useQuery({ queryKey: ['audit', subject], queryFn: () => loadAudit(subject) });
  const info = audit.data?.match;
  const record = useQuery({
    queryKey: ['audited-record', info?.id],
    queryFn: info ? () => loadRecord(info) : skipToken,
    staleTime: 'static',
  });
  if (!audit.data) return <NotLoaded query={audit} />;
  if (!record.data) return <NotLoaded query={record} />;
  return <Audit audit={audit.data} reason={reasonAtIssue(audit.data, subject)} query={audit} {...record.data} />;
}

function Audit({
  audit,
  reason,
  query,
  record,
  match: loaded,
}: Omit<AuditData, 'seatNames'> & { query: Load }): ReactNode {
  const t = useText(auditMessages);
  // A measure can rename a player, so the players come from the latest audit.
  const match = useMemo(() => ({ ...loaded, ...audit.match }), [loaded, audit.match]);

  const game = match.ui;
  const seatNames = useSeatNames(
    match,
    useMemo(() => fullAttendance(record.seats.length), [record]),
  );
  const fault = useRecordCheck(record);
  const [replayAt, setReplayAt] = useState<number | null>(null);
  // Built from the record, since a moderator may not call the replay's routes for a private match.
  const replay = useMemo(() => ({ match, events: record.events, remarks: [], isLocal: true }), [match, record]);

  const { chain, chains } = audit;
  const values = { game: useText(game.text)('name'), chain: useDisputeWording(match).chain(chain.number) };
  const title = t('title', { ...values, ranked: match.ranked ? 'yes' : 'no' });
  const disputes = audit.disputes.filter((dispute) => dispute.reason === reason);
  const data: AuditData = { audit: { ...audit, disputes }, reason, record, match, seatNames };
  const [times, talk] = [<MoveTimes key="times" {...data} />, <Talk key="talk" {...data} />];
  return (
    <>
      {replayAt !== null && (
        <RecordViewer
          {...{ replay, fault, record }}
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
              <Link href={addresses.moderation}>{t('queue')}</Link>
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
              <LoadError query={query} />
              <Complaints {...data} others={audit.disputes.filter((dispute) => dispute.reason !== reason)}>
                {reason === 'timing' && <Findings {...data} />}
              </Complaints>
              {reason === 'stalling' && times}
              {reason === 'abuse' && talk}
              <Lanes {...data} />
            </div>
            <Verdict {...data} />
            <div className={styles.rest}>
              <Holdings {...data} />
              <Hypotheticals {...data} />
              <Steps {...data} onReplay={setReplayAt} />
              {reason !== 'stalling' && times}
              {reason !== 'abuse' && talk}
              <PlayerHistories {...data} />
              <Acquaintances {...data} />
            </div>
          </div>
        </Page>
      </div>
    </>
  );
}

function RecordBadge({ signer, fault }: { signer: string; fault: Fault | null | undefined }): ReactNode {
  const { badge, keys } = useBadge(signer, fault);
  return (
    <>
      <p className={styles.badge} data-state={badge} role="status" title={signer}>
        <Icon name={uiArt.verdicts[badge]} /> {useText(auditMessages)(`record.${badge}`)}
      </p>
      <LoadError query={keys} />
    </>
  );
}
