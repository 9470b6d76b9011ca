import { gameTables } from '@crumbtrail/table-catalog';
import { classes, type GameTable, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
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
  readonly children: ReactNode;
}

/** Every screen but the match itself. */
export function Page({ title, game, showsQueue = true, children }: PageProps): ReactNode {
  const t = useText(siteMessages);
  return (
    <div className={classes(styles.page, game?.theme)}>
      <Title page={title} />
      <meta name="description" content={t('description')} />
      <Navigation game={game} />
      <main className={styles.main}>{children}</main>
      <div className={styles.reminders}>
        <MatchReminder />
        {showsQueue && <QueueReminder />}
      </div>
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
  const queue = useSession().presence?.queue;
  return <title>{useText(siteMessages)(queue?.readyBy && !queue.isReady ? 'title.found' : 'title', { page })}</title>;
}

function Credit({ game }: { game: GameTable }): ReactNode {
  return <p>{useText(game.text)('credit')}</p>;
}
