import { gameInfos } from '@crumbtrail/game-ui';
import { classes, type GameInfo, LanguagePicker, Link, onDemand, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect } from 'react';
import { addresses } from '../shared/navigation/addresses';
import { useSession, useSiteName } from '../shared/session/session';
import { shellMessages } from './messages';
import { Navigation } from './Navigation';
import styles from './Page.module.css';
import { PrivacyText } from './PrivacyText';
import { MeasureNotice } from './reminders/MeasureNotice';
import { MatchReminder, QueueReminder, RecoveryCodeReminder } from './reminders/Reminders';

const Announcement = onDemand(() => import('./Announcement')).part(({ Announcement }) => Announcement);

interface PageProps {
  readonly title: string;
  /** The game whose theme the page uses, and whose rules it links to. */
  readonly game?: GameInfo;
  /** False hides the queue reminder, on a page that shows the queue itself. */
  readonly showsQueue?: boolean;
  /** Hides the reminder of an unsaved recovery code, on a page that shows the code. */
  readonly showsCode?: boolean;
  readonly isWide?: boolean;
  readonly children: ReactNode;
}

/** The frame of every screen but a match: navigation, reminders and footer. */
export function Page({ title, game, showsQueue = true, showsCode, isWide, children }: PageProps): ReactNode {
  const t = useText(shellMessages);
  const { site, presence } = useSession();
  return (
    <div className={classes(styles.page, game?.theme)}>
      <Title page={title} />
      <meta name="description" content={t('description')} />
      <div>
        <Navigation game={game} />
        {site?.demo && <p className={styles.demo}>{t.rich('demo')}</p>}
        {site?.announcement && <Announcement text={site.announcement} at={site.announcedAt} />}
      </div>
      <main className={classes(styles.main, isWide && styles.wide)}>{children}</main>
      <div className={styles.reminders}>
        <MeasureNotice />
        <MatchReminder />
        {!showsCode && <RecoveryCodeReminder />}
        {showsQueue && <QueueReminder />}
      </div>
      <footer className={styles.credits}>
        <LanguagePicker />
        <div className={styles.links}>
          {site?.rules && <Link href={addresses.siteRules}>{t('siteRules')}</Link>}
          {presence?.role === 'admin' && <Link href={addresses.admin}>{t('manage')}</Link>}
        </div>
        <details className={styles.privacy}>
          <summary>{t('privacy')}</summary>
          <PrivacyText />
        </details>
        {gameInfos.map((credited) => (
          <Credit key={credited.id} game={credited} />
        ))}
        <p>
          {t('unofficial')} {t('art')}
        </p>
      </footer>
    </div>
  );
}

/** An invitation takes the page's place in the title, unless that `isUrgent`. */
export function Title({ page: own, isUrgent }: { page: string; isUrgent?: boolean }): ReactNode {
  const { queue, invitations = [], checkIns = [] } = useSession().presence ?? {};
  const t = useText(shellMessages);
  const site = useSiteName();
  const isLoading = own === t('loading');
  useEffect(() => (isLoading ? () => void setTimeout(announceTitle) : undefined), [isLoading]);
  const page = invitations[0] && !isUrgent ? t('title.invited', { name: invitations[0].from.name }) : own;
  if (checkIns.some(({ isReady }) => !isReady)) return <title>{t('title.checkIn', { site })}</title>;
  return <title>{t(queue?.readyBy && !queue.isReady ? 'title.found' : 'title', { page, site })}</title>;
}

/** Next.js announces a title only as the address changes, which is before most pages have loaded and have their own. */
function announceTitle(): void {
  // React owns this text node, so it is reworded and not replaced.
  const words = document.querySelector('next-route-announcer')?.shadowRoot?.firstChild?.firstChild;
  if (words) words.nodeValue = document.title;
}

function Credit({ game }: { game: GameInfo }): ReactNode {
  return <p>{useText(game.text)('credit')}</p>;
}
