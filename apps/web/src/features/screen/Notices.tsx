import { Icon, uiArt, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect } from 'react';
import { api } from '../../shared/api/api';
import { Frame } from './Frame';
import { screenMessages } from './messages';
import styles from './Scenes.module.css';
import { ASK_AGAIN_MS } from './timing';

/** One message that fills a scene. */
export function Announcement({ icon, title, detail }: { icon: string; title: string; detail?: string }): ReactNode {
  return (
    <section className={styles.announcement}>
      <Icon name={icon} />
      <h2>{title}</h2>
      {detail && <p>{detail}</p>}
    </section>
  );
}

export function Loading(): ReactNode {
  const t = useText(screenMessages);
  return (
    <Frame title={t('title')}>
      <Announcement icon={uiArt.logo} title={t('loading')} />
    </Frame>
  );
}

export function Missing(): ReactNode {
  const t = useText(screenMessages);
  return (
    <Frame title={t('title')}>
      <Announcement icon={uiArt.lost} title={t('missing')} detail={t('missing.detail')} />
    </Frame>
  );
}

/** For a script that has failed, or that an upgrade has replaced. */
export function Reloading(): ReactNode {
  const t = useText(screenMessages);
  useEffect(() => {
    // Only once the server answers, or the TV would be left on the browser's own error page.
    const reload = (): void =>
      void api('GET /site').then(
        () => location.reload(),
        () => undefined,
      );
    const timer = setInterval(reload, ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <Frame title={t('title')}>
      <Announcement icon={uiArt.logo} title={t('crashed')} />
    </Frame>
  );
}
