import { ascending, sum } from '@crumbtrail/engine';
import { classes, Link, Note, Panel, useText } from '@crumbtrail/ui';
import type { CSSProperties, ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import type { AuditData } from './audit-data';
import { auditMessages } from './messages';
import styles from './MoveTimes.module.css';

/** How long each person took over every move of the match. Each opens the audit of its chain. */
export function MoveTimes({ audit: { moves, chain }, match, seatNames }: AuditData): ReactNode {
  const t = useText(auditMessages);
  if (moves.length === 0) return null;
  const longestMs = moves.reduce((longest, { ms }) => Math.max(longest, ms), 1);
  return (
    <Panel title={t('times')} className={styles.panel}>
      {seatNames.names.map((name, seat) => {
        const own = moves.filter((move) => move.seat === seat);
        const times = ascending(own.map(({ ms }) => ms / 1000));
        const [median, longest = 0] = [times[Math.floor(times.length / 2)], times.at(-1)];
        return (
          median !== undefined && (
            <div key={seat}>
              <p>{t.rich('times.summary', { name, count: own.length, median, longest, total: sum(times) })}</p>
              <p className={styles.moves}>
                {own.map(({ seq, ms, ranOut }, index) => (
                  <Link
                    key={index}
                    href={addresses.chain(match.id, seq)}
                    className={classes(ranOut && styles.ranOut)}
                    style={{ '--share': ms / longestMs } as CSSProperties}
                    aria-current={seq >= chain.firstSeq && seq <= chain.lastSeq}
                  >
                    {t(ranOut ? 'times.ranOut' : 'times.move', { seconds: ms / 1000 })}
                  </Link>
                ))}
              </p>
            </div>
          )
        );
      })}
      <Note>{t('times.note')}</Note>
    </Panel>
  );
}
