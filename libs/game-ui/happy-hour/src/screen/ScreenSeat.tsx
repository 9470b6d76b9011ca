import { boardOf } from '@crumbtrail/happy-hour';
import { anchor, classes, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { Face, Points, type SeatProps } from '../Colleague';
import type { Gain } from '../headlines';
import { places } from '../looks';
import { tableMessages } from '../messages/table';
import { statusOf } from '../seat-status';
import { Pills, Tracks } from '../Tracks';
import styles from './ScreenSeat.module.css';

export function ScreenSeat({ state, seat, seatNames, bill, gain }: SeatProps & { gain?: Gain }): ReactNode {
  const t = useText(tableMessages);
  const board = boardOf(state, seat);
  const status = statusOf(state, seat);
  return (
    <div
      className={classes(
        styles.seat,
        status === 'dead' ? styles.dead : status === 'desk' && !bill && styles.away,
        Boolean(bill?.lost.length) && styles.threatened,
        state.waiting.includes(seat) && styles.asked,
      )}
      data-testid={`seat-${seat}`}
    >
      <b className={styles.name}>{seatNames.names[seat]}</b>
      <Points points={board.points} gain={gain} />
      <span className={styles.face} {...anchor(places.hand(seat))}>
        <Face state={state} seat={seat} seatNames={seatNames} />
      </span>
      <span className={styles.status}>
        <small>{bill?.dies ? t('peril.death') : t(`status.${status}`)}</small>
        <Pills count={board.pills} />
      </span>
      <Tracks board={board} bill={bill} />
    </div>
  );
}
