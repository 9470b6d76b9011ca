import { gameInfo } from '@crumbtrail/game-ui';
import { classes, Icon, uiArt, useText } from '@crumbtrail/ui';
import { type CSSProperties, type ReactNode, useSyncExternalStore } from 'react';
import { useSiteName } from '../../shared/session/session';
import { Title } from '../../shell/Page';
import styles from './Frame.module.css';
import { screenMessages } from './messages';

interface FrameProps {
  readonly game?: string;
  readonly title: string;
  readonly subtitle?: string;
  readonly isOffline?: boolean;
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

/** Everything is laid out at this size and then scaled, so it is the same picture on any screen. */
const CANVAS = { width: 960, height: 540 };

export function Frame({ game, title, subtitle, isOffline, footer, children }: FrameProps): ReactNode {
  const t = useText(screenMessages);
  const scale = useSyncExternalStore(onResize, fittingScale, () => 1);
  const siteName = useSiteName();
  const info = game ? gameInfo(game) : null;
  return (
    <main className={classes(styles.screen, info?.theme)} style={{ '--scale': scale } as CSSProperties}>
      <Title page={title} />
      <div className={styles.canvas} style={CANVAS}>
        <header className={styles.header}>
          {info && <Icon name={info.icon} />}
          <h1>{title}</h1>
          {subtitle && <p>{subtitle}</p>}
          <span className={classes(styles.site, isOffline && styles.offline)} role="status">
            <Icon name={isOffline ? uiArt.offline : uiArt.logo} />
            <span>{isOffline ? t('reconnecting') : siteName}</span>
          </span>
        </header>
        <div className={styles.scene}>{children}</div>
        {footer}
      </div>
    </main>
  );
}

function fittingScale(): number {
  return Math.min(innerWidth / CANVAS.width, innerHeight / CANVAS.height);
}

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}
