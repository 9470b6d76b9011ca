import type { ReactNode } from 'react';
import { useLocale } from '../i18n/language';
import { classes } from './classes';
import styles from './Totals.module.css';

interface TotalsProps {
  readonly totals: readonly (readonly [label: string, total: number])[];
  /** Sets the columns and the sizes. */
  readonly className?: string;
}

/** Tiles, each with a number over its label. */
export function Totals({ totals, className }: TotalsProps): ReactNode {
  const locale = useLocale();
  return (
    <dl className={classes(styles.totals, className)}>
      {totals.map(([label, total]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{total.toLocaleString(locale)}</dd>
        </div>
      ))}
    </dl>
  );
}
