'use client';

import { LinkButton, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../site/addresses';
import { Page } from '../site/Page';
import { Hint } from '../site/Panel';
import { DisputeQueue } from './DisputeQueue';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';
import { Reports } from './Reports';
import { StaffOnly } from './StaffOnly';

export function ModerationScreen(): ReactNode {
  const t = useText(moderationMessages);
  return (
    <StaffOnly role="moderator">
      {(role) => (
        <Page title={t('title')}>
          <div className={styles.desk}>
            <header>
              <h1>{t('title')}</h1>
              <Hint>{t('pitch')}</Hint>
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
