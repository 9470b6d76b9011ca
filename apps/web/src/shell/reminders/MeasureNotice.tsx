import { Button, LinkButton, useStoredIds, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { reminderMessages } from './messages';
import styles from './Reminders.module.css';

/** Shows the viewer's latest measure until they dismiss it. During a match, only sanctions are shown. */
export function MeasureNotice({ onlySanctions = false }: { onlySanctions?: boolean }): ReactNode {
  const t = useText(reminderMessages);
  const [dismissed, dismiss] = useStoredIds('dismissed');
  const { presence } = useSession();
  const measure = presence?.measures.find(
    ({ id, until }) => !dismissed.includes(id) && (until !== null || !onlySanctions),
  );
  if (!measure) return null;
  const { id, kind, until, note, matchId } = measure;
  const isVerdict = kind === 'upheld' || kind === 'dismissed';
  return (
    <div className={styles.reminder} role="alert">
      <p>
        {t.rich(`measure.${kind}`, { until: until ?? 0, name: presence?.user.name ?? '' })}{' '}
        {note && !isVerdict && t('measure.note', { note })}
      </p>
      {isVerdict && (
        <LinkButton tone="gold" href={addresses.disputes} onClick={() => dismiss(id, true)}>
          {t('measure.read')}
        </LinkButton>
      )}
      {matchId && (
        <LinkButton tone="gold" href={addresses.replay(matchId)} onClick={() => dismiss(id, true)}>
          {t('measure.match')}
        </LinkButton>
      )}
      <Button onPress={() => dismiss(id, true)}>{t('ok')}</Button>
    </div>
  );
}
