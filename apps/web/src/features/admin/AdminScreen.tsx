'use client';

import { Column, LinkButton, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { Page } from '../../shell/Page';
import { MeasureList } from '../moderation/MeasureList';
import { moderationMessages } from '../moderation/messages';
import { ModerationLog } from '../moderation/ModerationLog';
import { StaffOnly } from '../moderation/StaffOnly';
import { OperationsPanel } from '../operations/OperationsPanel';
import { Activity } from './Activity';
import styles from './Admin.module.css';
import { Invites } from './Invites';
import { Members } from './Members';
import { SiteSettings } from './SiteSettings';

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
            <div className={styles.pair}>
              <Column>
                <SiteSettings />
                <Invites />
              </Column>
              <Members />
            </div>
            <Activity />
            <OperationsPanel />
            <div className={styles.pair}>
              <MeasureList />
              <ModerationLog />
            </div>
          </div>
        </Page>
      )}
    </StaffOnly>
  );
}
