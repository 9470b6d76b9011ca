'use client';

import { Note, Panel, Panels, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useSession } from '../../shared/session/session';
import { NotLoaded } from '../../shell/Notice';
import { Page } from '../../shell/Page';
import { siteRulesMessages } from './messages';
import { RulesText } from './RulesText';

export function SiteRulesScreen(): ReactNode {
  const t = useText(siteRulesMessages);
  const { site } = useSession();
  if (!site) return <NotLoaded />;
  return (
    <Page title={t('title')}>
      <Panels heading={<h1>{t('title')}</h1>}>
        <Panel title={t('title')} isTitleHidden>
          {site.rules ? <RulesText rules={site.rules} /> : <Note>{t('none')}</Note>}
        </Panel>
      </Panels>
    </Page>
  );
}
