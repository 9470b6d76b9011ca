import { ascending, sum } from '@crumbtrail/engine';
import type { ChainPlace, MoveTime } from '@crumbtrail/protocol';
import { classes, Link, Note, Panel, useText } from '@crumbtrail/ui';
import type { CSSProperties, ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { WithNames } from '../moderation/PersonLink';
import { type AuditData, personInSeat } from './audit-data';
import { auditMessages } from './messages';
import styles from './MoveTimes.module.css';

/** How long each person took over every move of the match. */
export function MoveTimes(data: AuditData): ReactNode {
  const t = useText(auditMessages);
  const { moves, chain, match } = data.audit;
  if (moves.length === 0) return null;
  const longestMs = moves.reduce((longest, { ms }) => Math.max(longest, ms), 1);
  return (
    <Panel title={t('times')} className={styles.panel}>
      {match.players.map((_, seat) => {
        const own = moves.filter((move) => move.seat === seat);
        const times = ascending(own.map(({ ms }) => ms / 1000));
        const [median, longest = 0] = [times[Math.floor(times.length / 2)], times.at(-1)];
        return (
          median !== undefined && (
            <div key={seat}>
              <p>
                <WithNames people={[personInSeat(data, seat)]}>
                  {(name) => t('times.summary', { name, count: own.length, median, longest, total: sum(times) })}
                </WithNames>
              </p>
              <MoveBars matchId={match.id} moves={own} {...{ longestMs, chain }} />
            </div>
          )
        );
      })}
      <Note>{t('times.note')}</Note>
    </Panel>
  );
}

interface MoveBarsProps {
  readonly matchId: string;
  readonly moves: readonly MoveTime[];
  readonly longestMs: number;
  /** The chain on show, whose moves are marked. */
  readonly chain?: ChainPlace;
}

/** A bar for each move, which opens the audit of its chain. */
export function MoveBars({ matchId, moves, longestMs, chain }: MoveBarsProps): ReactNode {
  const t = useText(auditMessages);
  return (
    <p className={styles.moves}>
      {moves.map(({ seq, ms, ranOut }, index) => (
        <Link
          key={index}
          href={addresses.chain(matchId, seq)}
          className={classes(ranOut && styles.ranOut)}
          style={{ '--share': ms / longestMs } as CSSProperties}
          aria-current={chain && seq >= chain.firstSeq && seq <= chain.lastSeq}
        >
          {t(ranOut ? 'times.ranOut' : 'times.move', { seconds: ms / 1000 })}
        </Link>
      ))}
    </p>
  );
}
