'use client';

import { Button, classes, Icon, LinkButton, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useErrorText } from '../shared/api/ErrorLine';
import { type ErrorCode, errorCodeOf } from '../shared/api/errors';
import { type Load, loadErrorOf, RetryButton } from '../shared/api/LoadStatus';
import { apiMessages } from '../shared/api/messages';
import { addresses } from '../shared/navigation/addresses';
import { shellMessages } from './messages';
import styles from './Notice.module.css';
import { Page } from './Page';

interface NoticeProps {
  readonly icon: string;
  readonly title: string;
  readonly detail?: string;
  readonly isWaiting?: boolean;
  readonly children?: ReactNode;
}

const CLOSED: readonly ErrorCode[] = ['forbidden', 'involved', 'not-over', 'banned', 'removed'];

/** A page that holds a single message. */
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
export function NotLoaded({
  query,
  error = query && loadErrorOf(query),
}: {
  query?: Load;
  error?: Error | null;
}): ReactNode {
  const t = useText(shellMessages);
  const detail = useErrorText(error ?? null) ?? '';
  if (!error) return <Notice icon={uiArt.logo} title={t('loading')} isWaiting />;
  const code = errorCodeOf(error);
  if (code === 'not-found') return <NotFound />;
  const needsSignIn = code === 'unauthorized' || code === 'closed';
  if (needsSignIn || CLOSED.includes(code)) {
    return (
      <Notice icon={uiArt.banned} title={t('closed.title')} detail={needsSignIn ? t('closed.signIn') : detail}>
        <LinkButton tone="gold" href={needsSignIn ? addresses.signInAndReturn() : addresses.home}>
          {t(needsSignIn ? 'signIn' : 'home')}
        </LinkButton>
      </Notice>
    );
  }
  if (!query?.isError) return <Notice icon={uiArt.offline} title={t('waiting.title')} detail={detail} isWaiting />;
  return (
    <Notice icon={uiArt.warning} title={t('crashed.title')} detail={detail}>
      <RetryButton query={query} tone="gold" />
    </Notice>
  );
}

export function NotFound(): ReactNode {
  const t = useText(shellMessages);
  return (
    <Notice icon={uiArt.lost} title={t('notFound.title')} detail={t('notFound.detail')}>
      <LinkButton tone="gold" href={addresses.home}>
        {t('home')}
      </LinkButton>
    </Notice>
  );
}

export function Crashed(): ReactNode {
  const t = useText(shellMessages);
  return (
    <Notice icon={uiArt.warning} title={t('crashed.title')} detail={t('crashed.detail')}>
      <Button tone="gold" onPress={() => location.reload()}>
        {useText(apiMessages)('reload')}
      </Button>
    </Notice>
  );
}
