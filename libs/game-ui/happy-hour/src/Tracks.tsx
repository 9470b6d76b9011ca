import { range } from '@crumbtrail/engine';
import { type Bill, type Damage, ORGAN_LIMIT, ORGANS, PILLS } from '@crumbtrail/happy-hour';
import { classes, Icon, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { art } from './art';
import { OrganIcon } from './CardFace';
import { tableMessages } from './messages/table';
import shared from './shared.module.css';
import styles from './Tracks.module.css';

interface TracksProps {
  readonly board: Damage;
  readonly bill: Bill | null;
  /** On a phone, `strip` puts the tracks four abreast, and `own` two. */
  readonly fit?: 'strip' | 'own';
}

/** A board's four organs. What a bill would add is striped. */
export function Tracks({ board, bill, fit }: TracksProps): ReactNode {
  const t = useText(tableMessages);
  return (
    <span className={classes(styles.tracks, fit && styles[fit])}>
      {ORGANS.map((organ) => {
        const before = board[organ];
        const after = before + (bill?.damage[organ] ?? 0);
        const isLost = before >= ORGAN_LIMIT;
        const reading = isLost ? t('organ.lost') : after > before ? t('change', { before, after }) : before;
        return (
          <span
            key={organ}
            className={classes(
              styles.track,
              shared[organ],
              isLost && styles.lost,
              bill?.lost.includes(organ) && styles.doomed,
            )}
            role="img"
            aria-label={t('organ.amount', { organ: t(`organ.${organ}`), amount: reading })}
          >
            <OrganIcon organ={organ} />
            <span className={styles.pips}>
              {range(ORGAN_LIMIT).map((pip) => (
                <i key={pip} className={pip < before ? styles.taken : pip < after ? styles.due : undefined} />
              ))}
            </span>
            <b>{reading}</b>
          </span>
        );
      })}
    </span>
  );
}

/** `spending` of them are about to be taken. */
export function Pills({ count, spending = 0 }: { count: number; spending?: number }): ReactNode {
  const t = useText(tableMessages);
  return (
    <span className={styles.pills} role="img" aria-label={t('pills', { count })}>
      {range(PILLS).map((pill) => (
        <Icon
          key={pill}
          name={art.pill}
          className={classes(pill >= count ? styles.spent : pill >= count - spending && styles.spending)}
        />
      ))}
    </span>
  );
}
