import type { Seat } from '@crumbtrail/engine';
import { SeatAvatar, seatColour, type SeatNames, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { reviewMessages } from './messages';
import styles from './ReviewSheet.module.css';

interface SeatPickerProps {
  readonly seatNames: SeatNames;
  readonly shares: readonly number[];
  readonly seat: Seat | null;
  readonly onSeat: (seat: Seat) => void;
}

/** The graph's legend, which also picks whose decisions are shown. */
export function SeatPicker({ seatNames, shares, seat: picked, onSeat }: SeatPickerProps): ReactNode {
  const t = useText(reviewMessages);
  return (
    <div className={styles.seats} role="group" aria-label={t('whose')}>
      {seatNames.names.map((name, seat) => (
        <button key={seat} type="button" aria-pressed={seat === picked} onClick={() => onSeat(seat)}>
          <SeatAvatar {...{ seat, seatNames }} />
          <span>{name}</span> <b style={{ color: seatColour(seat) }}>{t('share', { share: shares[seat] ?? 0 })}</b>
        </button>
      ))}
    </div>
  );
}
