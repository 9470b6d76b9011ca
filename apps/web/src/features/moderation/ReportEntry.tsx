import type { Report, SummarisedReport } from '@crumbtrail/protocol';
import { Button, Note, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { usePersonName } from '../../shared/games/seat-names';
import { reasonMessages } from '../reasons/messages';
import { evidenceMessages } from './evidence-messages';
import { MeasureForm } from './MeasureForm';
import { MeasureLine } from './MeasureLine';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';
import { WithNames } from './PersonLink';
import { ReasonEvidence } from './ReasonEvidence';

/** The rest are on the person's page. */
const MEASURES_SHOWN = 3;

/** On a person's page a report has no summary, since the evidence and the measures are all around it. */
export function ReportEntry({ report }: { report: Report | SummarisedReport }): ReactNode {
  const t = useText(moderationMessages);
  const reasonName = useText(reasonMessages);
  const usualCompany = useText(evidenceMessages)('pairs.usual');
  const mutation = useApiMutation();
  const nameOf = usePersonName();
  const { id, at, reason, by, isAutomatic, user, other, card, tableId, messageId, note, evidence, closedAt } = report;
  const queued = 'summary' in report ? report : null;
  const what = card ? 'card' : messageId === null ? 'name' : 'message';
  const line = isAutomatic ? 'reports.automatic' : other ? 'reports.pair' : 'reports.line';
  const hide = (): Promise<unknown> =>
    api('POST /measures', {
      body: card
        ? { kind: 'hide-card', cardSet: card.cardSet, card: card.id }
        : { kind: 'hide', user: user.id, table: tableId ?? '', message: messageId ?? undefined },
    });
  return (
    <div className={styles.entry}>
      <div className={styles.tags}>
        <h3>
          <WithNames people={[user]}>
            {(now) => (evidence.name === user.name ? now : t('reports.renamed', { then: evidence.name, now }))}
          </WithNames>
        </h3>
        <b data-reason>{reasonName(reason)}</b>
        {closedAt !== null && <b>{t('reports.closed', { at: closedAt })}</b>}
      </div>
      {queued && !other && queued.summary.pairs.length > 0 && <Note>{usualCompany}</Note>}
      {queued && reason !== 'abuse' && <ReasonEvidence reason={reason} summary={queued.summary} place="report-row" />}
      {evidence.said.length > 0 && (
        <div className={styles.said}>
          {evidence.said.map(({ text }, index) => (
            <blockquote key={index}>
              <bdi>{text}</bdi>
            </blockquote>
          ))}
        </div>
      )}
      <small>
        <WithNames people={[by, user, other]}>
          {(byName, userName, otherName) => t(line, { by: byName, user: userName, other: otherName, what, at })}
        </WithNames>{' '}
        {note && <bdi>{t('measure.note', { note })}</bdi>}
      </small>
      {queued?.measures.slice(0, MEASURES_SHOWN).map((measure) => (
        <MeasureLine key={measure.id} measure={measure} />
      ))}
      <div className={styles.buttons}>
        {(card ?? tableId) && evidence.said.length > 0 && !report.isHidden && (
          <Button onPress={() => mutation.run(hide)}>{t('act.hide', { what })}</Button>
        )}
        {queued && user.id && <MeasureForm person={{ id: user.id, name: nameOf(user) }} />}
        {closedAt === null && (
          <Button tone="gold" onPress={() => mutation.run(() => api('POST /reports/:id/closure', { params: { id } }))}>
            {t('reports.close')}
          </Button>
        )}
      </div>
      <ErrorLine error={mutation.error} />
    </div>
  );
}
