import { Button, LinkButton, useKeptIds, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../site/addresses';
import { sessionMessages } from './messages';
import styles from './Reminders.module.css';
import { useSession } from './session';

/** Tells the viewer, once, of the latest thing that a moderator did to them. Only a sanction is worth covering a match for. */
export function MeasureNotice({ onlyGrave = false }: { onlyGrave?: boolean }): ReactNode {
  const t = useText(sessionMessages);
  const [dismissed, dismiss] = useKeptIds('dismissed');
  const { presence } = useSession();
  const measure = presence?.measures.find(({ id, until }) => !dismissed.includes(id) && (until !== null || !onlyGrave));
  if (!measure) return null;
  const { id, kind, until, note } = measure;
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
      <Button onPress={() => dismiss(id, true)}>{t('ok')}</Button>
    </div>
  );
}
