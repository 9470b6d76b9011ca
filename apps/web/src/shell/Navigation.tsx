import { DEFAULT_SITE_NAME, hasRole } from '@crumbtrail/protocol';
import { classes, type GameInfo, Icon, Link, PersonAvatar, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../shared/navigation/addresses';
import { useSession, useSiteName } from '../shared/session/session';
import { shellMessages } from './messages';
import styles from './Page.module.css';

export function Navigation({ game }: { game?: GameInfo }): ReactNode {
  const t = useText(shellMessages);
  const { user, presence, site } = useSession();
  const name = useSiteName();
  const isStaff = hasRole(presence?.role ?? 'player', 'moderator');
  return (
    <header className={styles.bar}>
      {name !== DEFAULT_SITE_NAME && <b className={styles.name}>{name}</b>}
      <Link href={addresses.home} className={styles.brand} aria-label={name}>
        <Icon name={uiArt.logo} />
        <span className={styles.roomy}>{site?.name}</span>
      </Link>
      <nav>
        <Link href={addresses.lobby}>{t('lobby')}</Link>
        <Link href={addresses.watch}>{t('watch')}</Link>
        <Link href={addresses.tournaments} className={styles.tournaments} title={t('tournaments')}>
          <Icon name={uiArt.tournament} />
          <span>{t('tournaments')}</span>
        </Link>
        <Link href={addresses.archive} className={styles.roomy}>
          {t('archive')}
        </Link>
        <Link
          href={addresses.leaders(game?.id)}
          className={classes(isStaff && styles.roomy, game && styles.notOnPhones)}
        >
          {t('leaders')}
        </Link>
        {isStaff && <Link href={addresses.moderation}>{t('moderate')}</Link>}
        {game && (
          <Link href={addresses.rules(game.id)} className={classes(isStaff && styles.roomy)}>
            {t('rules')}
          </Link>
        )}
        {game && (
          <Link href={addresses.cards(game.id)} className={styles.roomy}>
            {t('cards')}
          </Link>
        )}
        <Link href={addresses.account}>
          {user && (
            <span className={classes(styles.face, styles.roomy)}>
              <PersonAvatar avatar={user.avatar} />
            </span>
          )}
          {t(user?.account ? 'account' : 'signIn')}
        </Link>
      </nav>
    </header>
  );
}
