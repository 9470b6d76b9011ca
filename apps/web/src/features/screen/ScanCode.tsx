import { Icon, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { isLoopbackLink } from '../../shared/navigation/addresses';
import { useLinkOrigin, useSession } from '../../shared/session/session';
import { QrCode } from '../table/QrCode';
import { screenMessages } from './messages';
import styles from './Scenes.module.css';

/** A page of this site as a QR code, as large as its panel allows. */
export function ScanCode({ title, address }: { title: string; address: string }): ReactNode {
  const t = useText(screenMessages);
  const { site } = useSession();
  const origin = useLinkOrigin();
  const link = origin + address;
  if (!site) return null;
  if (site.localOnly || isLoopbackLink(link)) return <NoCode icon={uiArt.warning} text={t('scan.localOnly')} />;
  return (
    <figure className={styles.code} data-testid="code">
      <h2>{title}</h2>
      <div>
        <QrCode text={link} />
      </div>
      <figcaption>
        {origin.replace(/^\w+:\/\//, '')}
        <wbr />
        {address}
      </figcaption>
    </figure>
  );
}

export function NoCode({ icon, text }: { icon: string; text: string }): ReactNode {
  return (
    <p className={styles.noCode}>
      <Icon name={icon} /> {text}
    </p>
  );
}
