import { hasRole } from '@crumbtrail/protocol';
import { classes, type GameTable, Icon, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useSession } from '../session/session';
import { addresses } from './addresses';
import { siteMessages } from './messages';
import styles from './Page.module.css';

export function Navigation({ game }: { game?: GameTable }): ReactNode {
  const t = useText(siteMessages);
  const { user, presence } = useSession();
  const isStaff = hasRole(presence?.role ?? 'player', 'moderator');
  return (
    <header className={styles.bar}>
      <a href={addresses.home} className={styles.brand} aria-label={t('brand')}>
        <Icon name={uiArt.logo} />
        <span className={styles.roomy}>{t('brand')}</span>
      </a>
      <nav>
        <a href={addresses.lobby}>{t('lobby')}</a>
        <a href={addresses.watch}>{t('watch')}</a>
        <a href={addresses.archive} className={styles.roomy}>
          {t('archive')}
        </a>
        <a href={addresses.leaders(game?.game.id)} className={classes(isStaff && styles.roomy)}>
          {t('leaders')}
        </a>
        {isStaff && <a href={addresses.moderation}>{t('moderate')}</a>}
        {game && (
          <a href={addresses.rules(game.game.id)} className={classes(isStaff && styles.roomy)}>
            {t('rules')}
          </a>
        )}
        {game && (
          <a href={addresses.cards(game.game.id)} className={styles.roomy}>
            {t('cards')}
          </a>
        )}
        <a href={addresses.account}>{t(user?.account ? 'account' : 'signIn')}</a>
      </nav>
    </header>
  );
}
