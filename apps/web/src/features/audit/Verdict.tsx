import { type ListedDispute, MAX_NOTE_LENGTH, type VoidPreview } from '@crumbtrail/protocol';
import { Button, Choice, LinkButton, Note, Panel, Switch, TextArea, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useApiQuery } from '../../shared/api/use-api-query';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { MeasureLine } from '../moderation/MeasureLine';
import { asStaff, PersonLink, WithNames } from '../moderation/PersonLink';
import styles from './Audit.module.css';
import { type AuditData, personInSeat } from './audit-data';
import { findingsAtIssue } from './Findings';
import { auditMessages } from './messages';

const ASK_AGAIN_MS = 50;
const OUTCOMES = ['dismissed', 'upheld'] as const;

/** The verdict form. The outcome defaults to the policy's suggestion, but a void must be chosen and previewed. */
export function Verdict(data: AuditData): ReactNode {
  const t = useText(auditMessages);
  const { audit, match, reason } = data;
  const mutation = useApiMutation();
  // The policy covers only what the server did.
  const [finding] = reason === 'timing' ? findingsAtIssue(audit) : [];
  const suggestion = finding?.suggestion ?? { outcome: 'dismissed', void: false };
  const [outcome, setOutcome] = useState(suggestion.outcome);
  const [wantsVoid, setWantsVoid] = useState(false);
  const [note, setNote] = useState('');
  const voids = wantsVoid && !audit.voided;
  const preview = useApiQuery(
    'GET /matches/:id/void-preview',
    { params: { id: match.id }, query: { partial: true } },
    {
      enabled: voids,
      refetchInterval: ({ state }) =>
        state.status === 'success' && state.data?.progress !== undefined ? ASK_AGAIN_MS : false,
    },
  );
  const isPreviewed = preview.data !== undefined && preview.data.progress === undefined;

  const open = audit.disputes.filter(({ status }) => status === 'open');
  const [dispute] = open;
  const decide = (): Promise<unknown> =>
    dispute
      ? api('POST /disputes/:id/verdict', { params: { id: dispute.id }, body: { outcome, void: voids, note } })
      : api('POST /measures', { body: { kind: 'void', match: match.id, note } });
  const verdicts = audit.disputes.map(({ verdict }) => verdict?.id);

  return (
    <Panel title={t('verdict')} className={styles.verdict}>
      {audit.measures
        .filter(({ id, kind }) => kind === 'void' || verdicts.includes(id))
        .map((measure) => (
          <MeasureLine key={measure.id} measure={measure} />
        ))}
      {audit.disputes.length === 0 && <Note>{t('verdict.none')}</Note>}
      {dispute && (
        <>
          <Claim dispute={open.find(({ claimedBy }) => claimedBy) ?? dispute} />
          {reason === 'timing' && (
            <p>{t.rich('verdict.suggested', { outcome: suggestion.outcome, voids: suggestion.void ? 'yes' : 'no' })}</p>
          )}
          <Choice
            label={t('verdict.outcome')}
            options={OUTCOMES}
            value={outcome}
            nameOf={(option) => t(`verdict.${option}`)}
            onChange={setOutcome}
          />
        </>
      )}
      {!audit.voided && <Switch label={t('verdict.void')} isOn={wantsVoid} onChange={setWantsVoid} />}
      {voids && preview.data && <Preview preview={preview.data} data={data} />}
      {voids && <LoadStatus query={preview} />}
      <ErrorLine error={mutation.error} />
      {dispute || voids ? (
        <>
          <TextArea
            label={t('verdict.note')}
            maxLength={MAX_NOTE_LENGTH}
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
          <Button
            tone="gold"
            isLocked={mutation.isPending}
            isUnavailable={voids && !isPreviewed}
            onPress={() => mutation.run(decide)}
          >
            {t(dispute ? 'verdict.record' : 'verdict.void')}
          </Button>
        </>
      ) : (
        <LinkButton tone="gold" href={addresses.moderation}>
          {t('verdict.next')}
        </LinkButton>
      )}
      <Note>
        {open.length > 1 && t('verdict.together', { count: open.length })} {t('verdict.logged')}
      </Note>
    </Panel>
  );
}

function Claim({ dispute: { id, claimedBy } }: { dispute: ListedDispute }): ReactNode {
  const t = useText(auditMessages);
  const mutation = useApiMutation();
  const isMine = claimedBy?.id === useSession().user?.id;
  return (
    <div className={styles.claim}>
      {claimedBy && (
        <p>
          {isMine ? (
            t('claim.mine')
          ) : (
            <WithNames people={[asStaff(claimedBy)]}>{(name) => t('claim.theirs', { name })}</WithNames>
          )}
        </p>
      )}
      {(!claimedBy || isMine) && (
        <Button
          onPress={() =>
            mutation.run(() => api(`${claimedBy ? 'DELETE' : 'POST'} /disputes/:id/claim`, { params: { id } }))
          }
        >
          {t(claimedBy ? 'claim.release' : 'claim')}
        </Button>
      )}
      <ErrorLine error={mutation.error} />
    </div>
  );
}

function Preview({ preview, data }: { preview: VoidPreview; data: AuditData }): ReactNode {
  const t = useText(auditMessages);

  const { players, laterMatches, otherAccounts, progress } = preview;
  if (progress !== undefined) return <Note>{t('preview.progress', { percent: Math.floor(100 * progress) })}</Note>;
  return (
    <section className={styles.preview} aria-label={t('preview')}>
      <h3>{t('preview')}</h3>
      {players.map(({ seat, before, after }) => (
        <p key={seat}>
          <b>
            <PersonLink person={personInSeat(data, seat)} />
          </b>{' '}
          <span>{t('preview.change', { before: String(before), after: String(after) })}</span>
        </p>
      ))}
      <Note>
        {players.length > 0
          ? t('preview.later', { matches: laterMatches, accounts: otherAccounts })
          : t('preview.friendly')}
      </Note>
      {data.match.tournamentId && <Note>{t('preview.tournament')}</Note>}
    </section>
  );
}
