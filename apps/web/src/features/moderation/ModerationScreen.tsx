'use client';

import { Button, LinkButton, Note, useText } from '@crumbtrail/ui';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { Page } from '../../shell/Page';
import { DisputeQueue } from './DisputeQueue';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';
import { Reports } from './Reports';
import { StaffOnly } from './StaffOnly';

export function ModerationScreen(): ReactNode {
  const t = useText(moderationMessages);
  const queryClient = useQueryClient();
  return (
    <StaffOnly role="moderator">
      {(role) => (
        <Page title={t('title')}>
          <div className={styles.desk}>
            <header>
              <h1>{t('title')}</h1>
              <Note>{t('pitch')}</Note>
              <Button onPress={() => void queryClient.invalidateQueries()}>{t('refresh')}</Button>
              {role === 'admin' && <LinkButton href={addresses.admin}>{t('admin')}</LinkButton>}
            </header>
            <DisputeQueue />
            <Reports />
          </div>
        </Page>
      )}
    </StaffOnly>
  );
}
