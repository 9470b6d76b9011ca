import { handOf, type Seat } from '@crumbtrail/engine';
import {
  FLAVOURS_TO_WIN,
  flavoursOf,
  isCloseToWinning,
  POINTS_TO_WIN,
  pointsOf,
  type PopcornState,
} from '@crumbtrail/popcorn';
import { anchor, type BoardSummaryProps, classes, Icon, SeatAvatar, seatColour, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { art } from '../art';
import { Bucket } from '../Bucket';
import { places } from '../looks';
import { tableMessages } from '../messages/table';
import styles from './ScreenSeat.module.css';

export function ScreenSeat({ state, seat, seatNames }: BoardSummaryProps<PopcornState> & { seat: Seat }): ReactNode {
  const t = useText(tableMessages);
  const isClose = isCloseToWinning(state, seat);
  const cards = handOf(state, seat).length;
  return (
    <div
      className={classes(
        styles.seat,
        state.turn === seat && !state.outcome && styles.inTurn,
        state.move?.target === seat && styles.aimedAt,
        isClose && styles.close,
      )}
      data-testid={`seat-${seat}`}
    >
      <div className={styles.who}>
        <b style={{ color: seatColour(seat) }}>{seatNames.names[seat]}</b>
        {state.stalled[seat] && <Icon name={art.stalled} />}
        <span className={styles.hand} role="img" aria-label={t('seat.cards', { count: cards })}>
          {cards}
        </span>
      </div>
      <span className={styles.avatar} {...anchor(places.hand(seat))}>
        <SeatAvatar seat={seat} seatNames={seatNames} />
        {isClose && <Icon name={uiArt.crown} className={styles.crown} />}
      </span>
      <span className={styles.score}>
        <span>{t.rich('seat.points', { have: pointsOf(state, seat), need: POINTS_TO_WIN })}</span>
        <span>{t.rich('seat.flavours', { have: flavoursOf(state, seat), need: FLAVOURS_TO_WIN })}</span>
      </span>
      <Bucket state={state} seat={seat} />
    </div>
  );
}
