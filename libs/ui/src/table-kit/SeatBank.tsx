import type { Seat } from '@crumbtrail/engine';
import { type ReactNode, use } from 'react';
import { classes } from '../controls/classes';
import { useText } from '../i18n/text';
import { Banks } from './banks';
import { messages } from './messages';
import styles from './SeatBank.module.css';
import { useTicks } from './use-ticks';

const TICK_MS = 250;

export function SeatBank({ seat }: { seat: Seat }): ReactNode {
  const t = useText(messages);
  const reserve = use(Banks)[seat];
  useTicks(reserve?.isWaitedOn ? TICK_MS : null);
  if (!reserve) return null;
  const msLeft = reserve.msLeft();
  const seconds = Math.ceil(msLeft / 1000);
  return (
    <span
      role="img"
      aria-label={t('bank', { seconds })}
      title={t('bank', { seconds })}
      className={classes(styles.bank, (msLeft < reserve.totalMs || msLeft === 0) && styles.draining)}
      data-testid="bank"
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}
