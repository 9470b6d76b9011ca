import type { Seat } from '@crumbtrail/engine';
import type { ReactNode } from 'react';
import { Note } from '../controls/Note';
import { useText } from '../i18n/text';
import type { SeatNames } from './game-ui';
import { seatMessages } from './seat-messages';
import styles from './SeatRating.module.css';

interface SeatRatingProps {
  readonly seat: Seat;
  readonly seatNames: SeatNames;
  /** A line of words, for a seat's sheet. Otherwise a chip, sized by the parent's font size. */
  readonly isSpelledOut?: boolean;
}

/** Draws nothing outside ranked play. */
export function SeatRating({ seat, seatNames, isSpelledOut }: SeatRatingProps): ReactNode {
  const t = useText(seatMessages);
  const dealt = seatNames.ratings?.[seat];
  if (!dealt) return null;
  const values = { rating: String(dealt.rating), provisional: dealt.provisional ? 'yes' : 'no' };
  const words = t('rating', values);
  if (isSpelledOut) return <Note>{words}</Note>;
  return (
    <span className={styles.rating} role="img" aria-label={words}>
      {t('rating.short', values)}
    </span>
  );
}
