import { CopyLink, Icon, LinkButton, Note, Panel, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses, isLoopbackLink } from '../../shared/navigation/addresses';
import { useLinkOrigin, useSession } from '../../shared/session/session';
import { tournamentMessages } from './messages';
import styles from './Tournaments.module.css';

export function Share({ kind, id, isOver }: { kind: 'tournament' | 'league'; id: string; isOver: boolean }): ReactNode {
  const t = useText(tournamentMessages);
  const { site } = useSession();
  const link = useLinkOrigin() + addresses[kind](id);
  return (
    <Panel title={t('share')}>
      <CopyLink label={t('share.link')} link={link} />
      {site && (site.localOnly || isLoopbackLink(link)) && <Note>{t.rich('share.localOnly')}</Note>}
      <LinkButton href={addresses.screen(id)} target="_blank">
        <Icon name={uiArt.television} /> {t('share.screen')}
      </LinkButton>
      {!isOver && (
        <a className={styles.calendar} href={addresses.calendar({ kind, id })}>
          {t('calendar.add')}
        </a>
      )}
    </Panel>
  );
}
