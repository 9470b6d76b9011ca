import { Button, useStoredIds, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import styles from './Announcement.module.css';
import { shellMessages } from './messages';

/** Once dismissed, it stays away until an admin changes it. */
export function Announcement({ text, at }: { text: string; at: number }): ReactNode {
  const t = useText(shellMessages);
  const [dismissed, setDismissed] = useStoredIds('dismissed');
  const id = `announcement-${at}`;
  if (dismissed.includes(id)) return null;
  return (
    <section className={styles.announcement} aria-label={t('announcement')}>
      <p role="status" dir="auto">
        {text}
      </p>
      <Button onPress={() => setDismissed(id, true)}>{t('announcement.dismiss')}</Button>
    </section>
  );
}
