import { Button, Panel, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import styles from './Account.module.css';
import { accountMessages } from './messages';

export function RecoveryCode({ code, onSaved }: { code: string; onSaved: () => void }): ReactNode {
  const t = useText(accountMessages);
  return (
    <Panel title={t('code.title')}>
      <output className={styles.code} aria-label={t('code')}>
        {code}
      </output>
      <p>{t('code.detail')}</p>
      <Button tone="gold" onPress={onSaved}>
        {t('code.saved')}
      </Button>
    </Panel>
  );
}
