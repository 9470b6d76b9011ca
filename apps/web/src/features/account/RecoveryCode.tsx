import { Button, Panel, useStoredIds, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect } from 'react';
import { useSession } from '../../shared/session/session';
import styles from './Account.module.css';
import { accountMessages } from './messages';

export function RecoveryCode({ code, onSaved }: { code: string; onSaved: () => void }): ReactNode {
  const t = useText(accountMessages);
  const userId = useSession().user?.id ?? '';
  // Only that it is unsaved is stored, and never the code.
  const [, setUnsaved] = useStoredIds('unsavedCodes');
  useEffect(() => setUnsaved(userId, true), [userId, setUnsaved]);
  const save = (): void => {
    setUnsaved(userId, false);
    onSaved();
  };
  return (
    <Panel title={t('code.title')}>
      <output className={styles.code} aria-label={t('code')}>
        {code}
      </output>
      <p>{t('code.detail')}</p>
      <Button tone="gold" onPress={save}>
        {t('code.saved')}
      </Button>
    </Panel>
  );
}
