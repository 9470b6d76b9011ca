import type { Table } from '@crumbtrail/protocol';
import { Icon, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { useSession } from '../session/session';
import { addresses } from '../site/addresses';
import { CopyLink } from '../site/CopyLink';
import { Panel } from '../site/Panel';
import styles from './Invite.module.css';
import { tableMessages } from './messages';

const LOOPBACK_LINK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/;

export function Invite({ table: { id, key } }: { table: Table }): ReactNode {
  const t = useText(tableMessages);
  const site = useSession().site;
  const link = site ? (site.inviteOrigin ?? location.origin) + addresses.table(id) + (key ? `#${key}` : '') : '';

  return (
    <Panel title={t('invite')}>
      <CopyLink label={t('invite.link')} link={link} />
      {site?.localOnly || LOOPBACK_LINK.test(link) ? (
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

function QrCode({ text }: { text: string }): ReactNode {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges" aria-hidden>
      {text && <path d={squares.join('')} />}
    </svg>
  );
}
