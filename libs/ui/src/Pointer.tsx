import type { ReactNode } from 'react';
import { Icon, uiArt } from './Icon';
import styles from './Pointer.module.css';

/** A hand that points at the control which it is put in. Whoever shows it also says in words what to do. */
export function Pointer(): ReactNode {
  return (
    <span className={styles.pointer} data-testid="pointer">
      <Icon name={uiArt.pointer} />
    </span>
  );
}
