import { CopyLink, Note, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { isLoopbackLink } from '../../shared/navigation/addresses';
import { useLinkOrigin } from '../../shared/session/session';
import styles from './Admin.module.css';
import { adminMessages } from './messages';

/** A link that has just been made, and cannot be shown again. */
export function SecretLink({ label, path, detail }: { label: string; path: string; detail: string }): ReactNode {
  const t = useText(adminMessages);
  const link = useLinkOrigin() + path;
  return (
    <div className={styles.secret}>
      <CopyLink label={label} link={link} />
      <p role="status">{detail}</p>
      {isLoopbackLink(link) && <Note>{t('link.localOnly')}</Note>}
    </div>
  );
}
