import type { Page, Report } from '@crumbtrail/protocol';
import { Button, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { moderation } from '../site/api';
import { TroubleLine } from '../site/Notice';
import { PagedList, Panel } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import { useReloadable } from '../site/use-reloadable';
import { MeasureForm } from './MeasureForm';
import { MeasureLine } from './MeasureLine';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';

const loadReports = (): Promise<Page<Report>> => moderation.reports();

export function Reports(): ReactNode {
  const t = useText(moderationMessages);
  const { value, trouble, reload } = useReloadable(loadReports);
  // A new key drops the later pages, which may hold a report that has been closed.
  const [closed, setClosed] = useState(0);
  const onClosed = (): void => {
    setClosed(closed + 1);
    reload();
  };
  return (
    <Panel title={t('reports')}>
      <PagedList
        key={closed}
        first={value}
        more={(after) => moderation.reports(after)}
        keyOf={({ id }) => String(id)}
        whenEmpty={t('reports.empty')}
      >
        {(report) => <Entry report={report} onChanged={reload} onClosed={onClosed} />}
      </PagedList>
      <TroubleLine trouble={trouble ?? null} />
    </Panel>
  );
}

function Entry({
  report,
  onChanged,
  onClosed,
}: {
  report: Report;
  onChanged: () => void;
  onClosed: () => void;
}): ReactNode {
  const t = useText(moderationMessages);
  const errand = useErrand();
  const { id, at, by, user, tableId, messageId, note, evidence, measures } = report;
  const what = messageId === null ? 'name' : 'message';
  const hide = (table: string): Promise<void> =>
    moderation.take({ kind: 'hide', user: user.id, table, message: messageId ?? undefined }).then(onChanged);
  return (
    <div className={styles.entry}>
      <h3>{evidence.name === user.name ? user.name : t('reports.renamed', { then: evidence.name, now: user.name })}</h3>
      <div className={styles.said}>
        {evidence.said.map(({ text }, index) => (
          <blockquote key={index}>
            <bdi>{text}</bdi>
          </blockquote>
        ))}
      </div>
      <small>
        {t('reports.line', { by: by.name, what, at })} {note && <bdi>{t('measure.note', { note })}</bdi>}
      </small>
      {measures.map((measure) => (
        <MeasureLine key={measure.id} measure={measure} />
      ))}
      <div className={styles.buttons}>
        {tableId && evidence.said.length > 0 && (
          <Button onPress={() => errand.run(() => hide(tableId))}>{t('act.hide', { what })}</Button>
        )}
        <MeasureForm person={user} onTaken={onChanged} />
        <Button tone="gold" onPress={() => errand.run(() => moderation.closeReport(id).then(onClosed))}>
          {t('reports.close')}
        </Button>
      </div>
      <TroubleLine trouble={errand.trouble} />
    </div>
  );
}
