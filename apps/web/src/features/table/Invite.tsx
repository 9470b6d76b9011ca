import type { Table } from '@crumbtrail/protocol';
import { CopyLink, Icon, onDemand, Panel, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses, isLoopbackLink } from '../../shared/navigation/addresses';
import { useLinkOrigin, useSession } from '../../shared/session/session';
import styles from './Invite.module.css';
import { tableMessages } from './messages';

const QrCode = onDemand(() => import('./QrCode')).part(({ QrCode }) => QrCode);

export function Invite({ table: { id, key } }: { table: Table }): ReactNode {
  const t = useText(tableMessages);
  const site = useSession().site;
  const origin = useLinkOrigin();
  const link = site ? origin + addresses.table(id) + (key ? `#${key}` : '') : '';

  return (
    <Panel title={t('invite')}>
      <CopyLink label={t('invite.link')} link={link} />
      {site?.localOnly || isLoopbackLink(link) ? (
        <p className={styles.warning}>
          <Icon name={uiArt.warning} /> <span>{t.rich('invite.localOnly')}</span>
        </p>
      ) : (
        <figure className={styles.code}>
          <QrCode text={link} />
          <figcaption>{t('invite.scan')}</figcaption>
        </figure>
      )}
    </Panel>
  );
}
