import type { Measure } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';
import { asStaff, WithNames } from './PersonLink';

export function MeasureLine({
  measure: { kind, by, user, other, at, until, note, words, reversedAt },
}: {
  measure: Measure;
}): ReactNode {
  const t = useText(moderationMessages);
  return (
    <p className={styles.measure} data-reversed={reversedAt ?? undefined}>
      <b>{t(`measure.${kind}`)}</b>{' '}
      {other && <WithNames people={[user, other]}>{(one, second) => `${t.list([one, second])} `}</WithNames>}
      <small>
        <WithNames people={[asStaff(by)]}>{(name) => t('measure.by', { by: name, at })}</WithNames>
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
