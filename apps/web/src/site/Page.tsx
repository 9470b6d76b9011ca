import { gameTables } from '@crumbtrail/table-catalog';
import { classes, type GameTable, Icon, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from './addresses';
import { siteMessages } from './messages';
import styles from './Page.module.css';

interface PageProps {
  readonly title: string;
  /** The game whose colours the page wears, and whose rules it links to. */
  readonly game?: GameTable;
  readonly children: ReactNode;
}

/** Every screen but the match itself. */
export function Page({ title, game, children }: PageProps): ReactNode {
  const t = useText(siteMessages);
  return (
    <div className={classes(styles.page, game?.theme)}>
      <Title page={title} />
      <meta name="description" content={t('description')} />
      <header className={styles.bar}>
        <a href={addresses.home} className={styles.brand}>
          <Icon name={uiArt.logo} />
          {t('brand')}
        </a>
        {game && (
          <nav>
            <a href={addresses.rules(game.game.id)}>{t('rules')}</a>
            <a href={addresses.cards(game.game.id)}>{t('cards')}</a>
          </nav>
        )}
      </header>
      <main className={styles.main}>{children}</main>
      <footer className={styles.credits}>
        {gameTables.map((table) => (
          <Credit key={table.game.id} game={table} />
        ))}
        <p>
          {t('unofficial')} {t('art')}
        </p>
      </footer>
    </div>
  );
}

export function Title({ page }: { page: string }): ReactNode {
  return <title>{useText(siteMessages)('title', { page })}</title>;
}

function Credit({ game }: { game: GameTable }): ReactNode {
  return <p>{useText(game.text)('credit')}</p>;
}
