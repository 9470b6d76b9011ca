import { gameTables } from '@crumbtrail/table-catalog';
import { classes, type GameTable, LanguagePicker, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { MeasureNotice } from '../session/MeasureNotice';
import { MatchReminder, QueueReminder } from '../session/Reminders';
import { useSession } from '../session/session';
import { siteMessages } from './messages';
import { Navigation } from './Navigation';
import styles from './Page.module.css';

interface PageProps {
  readonly title: string;
  /** The game whose colours the page wears, and whose rules it links to. */
  readonly game?: GameTable;
  /** False on a page that says so itself. */
  readonly showsQueue?: boolean;
  readonly isWide?: boolean;
  readonly children: ReactNode;
}

/** Every screen but the match itself. */
export function Page({ title, game, showsQueue = true, isWide, children }: PageProps): ReactNode {
  const t = useText(siteMessages);
  const { site } = useSession();
  return (
    <div className={classes(styles.page, game?.theme)}>
      <Title page={title} />
      <meta name="description" content={t('description')} />
      <div>
        <Navigation game={game} />
        {site?.demo && <p className={styles.demo}>{t.rich('demo')}</p>}
      </div>
      <main className={classes(styles.main, isWide && styles.wide)}>{children}</main>
      <div className={styles.reminders}>
        <MeasureNotice />
        <MatchReminder />
        {showsQueue && <QueueReminder />}
      </div>
      <footer className={styles.credits}>
        <LanguagePicker />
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
  const queue = useSession().presence?.queue;
  return <title>{useText(siteMessages)(queue?.readyBy && !queue.isReady ? 'title.found' : 'title', { page })}</title>;
}

function Credit({ game }: { game: GameTable }): ReactNode {
  return <p>{useText(game.text)('credit')}</p>;
}
