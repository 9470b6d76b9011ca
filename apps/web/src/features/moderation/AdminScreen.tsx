'use client';

import { Column, LinkButton, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { Page } from '../../shell/Page';
import { OperationsPanel } from '../operations/OperationsPanel';
import { MeasureList } from './MeasureList';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';
import { ModerationLog } from './ModerationLog';
import { StaffOnly } from './StaffOnly';
import { StaffRoles } from './StaffRoles';

export function AdminScreen(): ReactNode {
  const t = useText(moderationMessages);
  return (
    <StaffOnly role="admin">
      {() => (
        <Page title={t('admin')}>
          <div className={styles.desk}>
            <header>
              <h1>{t('admin')}</h1>
              <LinkButton href={addresses.moderation}>{t('title')}</LinkButton>
            </header>
            <OperationsPanel />
            <Column>
              <StaffRoles />
              <MeasureList />
            </Column>
            <ModerationLog />
          </div>
        </Page>
      )}
    </StaffOnly>
  );
}
