import type { Measure } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { usePersonName } from '../../shared/games/seat-names';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';

export function MeasureLine({
  measure: { kind, by, at, until, note, words, reversedAt },
}: {
  measure: Measure;
}): ReactNode {
  const t = useText(moderationMessages);
  const nameOf = usePersonName();
  return (
    <p className={styles.measure} data-reversed={reversedAt ?? undefined}>
      <b>{t(`measure.${kind}`)}</b>{' '}
      <small>
        {t('measure.by', { by: nameOf(by), at })}
        {until !== null && t('measure.until', { until })}
        {reversedAt !== null && t('measure.reversed', { at: reversedAt })}
      </small>{' '}
      {note && <bdi>{t('measure.note', { note })}</bdi>}
      {words.map((text, index) => (
        <q key={index}>
          <bdi>{text}</bdi>
        </q>
      ))}
    </p>
  );
}
