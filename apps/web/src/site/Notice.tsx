'use client';

import { Button, classes, Icon, LinkButton, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from './addresses';
import type { Trouble } from './api';
import { siteMessages } from './messages';
import styles from './Notice.module.css';
import { Page } from './Page';
import { mayPass } from './use-loaded';

interface NoticeProps {
  readonly icon: string;
  readonly title: string;
  readonly detail?: string;
  readonly isWaiting?: boolean;
  readonly children?: ReactNode;
}

const CLOSED: readonly Trouble[] = ['unauthorized', 'forbidden', 'involved', 'not-over', 'banned'];

/** A whole page that says one thing. */
export function Notice({ icon, title, detail, isWaiting, children }: NoticeProps): ReactNode {
  return (
    <Page title={title}>
      <section className={classes(styles.notice, isWaiting && styles.waiting)} role="status">
        <Icon name={icon} />
        <h1>{title}</h1>
        {detail && <p>{detail}</p>}
        {children}
      </section>
    </Page>
  );
}

/** Stands in for a screen that is still loading, or could not be loaded. */
export function NotLoaded({ trouble }: { trouble?: Trouble }): ReactNode {
  const t = useText(siteMessages);
  if (!trouble) return <Notice icon={uiArt.logo} title={t('loading')} isWaiting />;
  if (trouble === 'not-found') return <NotFound />;
  if (CLOSED.includes(trouble)) {
    return (
      <Notice
        icon={uiArt.banned}
        title={t('closed.title')}
        detail={t(trouble === 'unauthorized' ? 'closed.signIn' : `trouble.${trouble}`)}
      >
        <LinkButton tone="gold" href={trouble === 'unauthorized' ? addresses.account : addresses.home}>
          {t(trouble === 'unauthorized' ? 'signIn' : 'home')}
        </LinkButton>
      </Notice>
    );
  }
  if (!mayPass(trouble)) return <Crashed />;
  return <Notice icon={uiArt.offline} title={t('waiting.title')} detail={t(`trouble.${trouble}`)} isWaiting />;
}

export function NotFound(): ReactNode {
  const t = useText(siteMessages);
  return (
    <Notice icon={uiArt.lost} title={t('notFound.title')} detail={t('notFound.detail')}>
      <LinkButton tone="gold" href={addresses.home}>
        {t('home')}
      </LinkButton>
    </Notice>
  );
}

export function Crashed(): ReactNode {
  const t = useText(siteMessages);
  return (
    <Notice icon={uiArt.warning} title={t('crashed.title')} detail={t('crashed.detail')}>
      <Button tone="gold" onPress={() => location.reload()}>
        {t('reload')}
      </Button>
    </Notice>
  );
}

export function useTroubleText(trouble: Trouble | null, until?: number): string | null {
  const t = useText(siteMessages);
  return trouble && [t(`trouble.${trouble}`), until && t('trouble.until', { until })].filter(Boolean).join(' ');
}

/** Why a button did not do what it says. */
export function TroubleLine({ trouble, until }: { trouble: Trouble | null; until?: number }): ReactNode {
  const text = useTroubleText(trouble, until);
  return (
    text && (
      <p className={styles.trouble} role="alert">
        <Icon name={uiArt.warning} /> {text}
      </p>
    )
  );
}
