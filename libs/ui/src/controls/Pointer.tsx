import type { ReactNode } from 'react';
import { Icon, uiArt } from './Icon';
import styles from './Pointer.module.css';

/** A hand icon that points at its parent control. The caller must also say in words what to do. */
export function Pointer(): ReactNode {
  return (
    <span className={styles.pointer} data-testid="pointer">
      <Icon name={uiArt.pointer} />
    </span>
  );
}
