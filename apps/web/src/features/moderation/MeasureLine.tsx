import type { Measure } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';

export function MeasureLine({ measure: { kind, by, at, until, note, reversedAt } }: { measure: Measure }): ReactNode {
  const t = useText(moderationMessages);
  return (
    <p className={styles.measure} data-reversed={reversedAt ?? undefined}>
      <b>{t(`measure.${kind}`)}</b>{' '}
      <small>
        {t('measure.by', { by: by.name || t('someone'), at })}
        {until !== null && t('measure.until', { until })}
        {reversedAt !== null && t('measure.reversed', { at: reversedAt })}
      </small>{' '}
      {note && <bdi>{t('measure.note', { note })}</bdi>}
    </p>
  );
}
