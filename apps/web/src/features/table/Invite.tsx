import type { Table } from '@crumbtrail/protocol';
import { CopyLink, Icon, onDemand, Panel, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { isLoopbackLink } from '../../shared/navigation/addresses';
import { useLinkOrigin, useSession } from '../../shared/session/session';
import { ShowOnTv } from '../screen-link/ShowOnTv';
import { inviteAddress } from './invite-link';
import styles from './Invite.module.css';
import { tableMessages } from './messages';

const QrCode = onDemand(() => import('./QrCode')).part(({ QrCode }) => QrCode);

export function Invite({ table }: { table: Table }): ReactNode {
  const t = useText(tableMessages);
  const site = useSession().site;
  const origin = useLinkOrigin();
  const link = site ? origin + inviteAddress(table) : '';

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
      <ShowOnTv tableId={table.id} table={table} />
    </Panel>
  );
}
