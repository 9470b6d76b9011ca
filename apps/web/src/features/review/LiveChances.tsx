import type { LoadedMatch } from '@crumbtrail/client';
import type { Logged } from '@crumbtrail/protocol';
import { classes, ErrorBoundary, SeatAvatar, seatColour, type SeatNames, useText } from '@crumbtrail/ui';
import type { CSSProperties, ReactNode } from 'react';
import styles from './LiveChances.module.css';
import { reviewMessages } from './messages';
import { usePublicChances } from './use-public-chances';

interface LiveChancesProps {
  readonly match: LoadedMatch;
  /** As a spectator saw them. */
  readonly events: readonly Logged[];
  readonly seatNames: SeatNames;
  /** On the room's screen, each figure stands under its seat, which names it. */
  readonly isOnScreen?: boolean;
}

/** Each seat's chance to win, for those who watch. No seated player's page may import this. */
export function LiveChances(props: LiveChancesProps): ReactNode {
  // A browser may refuse to start a worker at all.
  return (
    <ErrorBoundary fallback={null}>
      <Strip {...props} />
    </ErrorBoundary>
  );
}

function Strip({ match, events, seatNames, isOnScreen }: LiveChancesProps): ReactNode {
  const t = useText(reviewMessages);
  const shares = usePublicChances(match, events);
  if (!shares) return null;
  // It is no live region, since it would talk over the story.
  return (
    <div className={classes(styles.strip, isOnScreen && styles.onScreen)} title={t('chances.public')}>
      {!isOnScreen && <b aria-hidden>{t('chances.short')}</b>}
      <ul aria-label={t('chances.public')} aria-busy={shares.length === 0}>
        {seatNames.names.map((name, seat) => {
          const share = shares[seat];
          return (
            <li key={seat} style={{ '--colour': seatColour(seat), '--share': share ?? 0 } as CSSProperties}>
              {!isOnScreen && <SeatAvatar {...{ seat, seatNames }} />}
              <span className={isOnScreen ? 'for-screen-readers' : styles.name}>{name}</span>{' '}
              {share !== undefined &&
                (isOnScreen ? <span>{t.rich('share.toWin', { share })}</span> : <b>{t('share', { share })}</b>)}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
