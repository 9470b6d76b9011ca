import type { ReactNode } from 'react';
import styles from './RulesText.module.css';

export function RulesText({ rules }: { rules: string }): ReactNode {
  return (
    <p className={styles.rules} dir="auto">
      {rules}
    </p>
  );
}
