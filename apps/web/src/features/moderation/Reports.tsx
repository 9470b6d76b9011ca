import type { Report } from '@crumbtrail/protocol';
import { Button, Panel, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { PagedList } from '../../shared/api/PagedList';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { usePersonName } from '../../shared/games/seat-names';
import { MeasureForm } from './MeasureForm';
import { MeasureLine } from './MeasureLine';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';

export function Reports(): ReactNode {
  const t = useText(moderationMessages);

  return (
    <Panel title={t('reports')}>
      <PagedList
        queryKey={['reports']}
        load={(after) => api('GET /reports', { query: { after } })}
        keyOf={({ id }) => String(id)}
        whenEmpty={t('reports.empty')}
      >
        {(report) => <Entry report={report} />}
      </PagedList>
    </Panel>
  );
}

function Entry({ report }: { report: Report }): ReactNode {
  const t = useText(moderationMessages);
  const mutation = useApiMutation();
  const { id, at, by, user, card, tableId, messageId, note, evidence, measures } = report;
  const nameOf = usePersonName();
  const what = card ? 'card' : messageId === null ? 'name' : 'message';
  const hide = (table: string): Promise<unknown> =>
    api('POST /measures', { body: { kind: 'hide', user: user.id, table, message: messageId ?? undefined } });
  return (
    <div className={styles.entry}>
      <h3>
        {evidence.name === user.name ? nameOf(user) : t('reports.renamed', { then: evidence.name, now: nameOf(user) })}
      </h3>
      <div className={styles.said}>
        {evidence.said.map(({ text }, index) => (
          <blockquote key={index}>
            <bdi>{text}</bdi>
          </blockquote>
        ))}
      </div>
      <small>
        {t('reports.line', { by: nameOf(by), what, at })} {note && <bdi>{t('measure.note', { note })}</bdi>}
      </small>
      {measures.map((measure) => (
        <MeasureLine key={measure.id} measure={measure} />
      ))}
      <div className={styles.buttons}>
        {tableId && evidence.said.length > 0 && (
          <Button onPress={() => mutation.run(() => hide(tableId))}>{t('act.hide', { what })}</Button>
        )}
        {card && (
          <Button
            onPress={() =>
              mutation.run(() =>
                api('POST /measures', { body: { kind: 'hide-card', cardSet: card.cardSet, card: card.id } }),
              )
            }
          >
            {t('act.hide', { what })}
          </Button>
        )}
        {user.id && <MeasureForm person={{ id: user.id, name: nameOf(user) }} />}
        <Button tone="gold" onPress={() => mutation.run(() => api('POST /reports/:id/closure', { params: { id } }))}>
          {t('reports.close')}
        </Button>
      </div>
      <ErrorLine error={mutation.error} />
    </div>
  );
}
