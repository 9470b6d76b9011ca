import { type CardId, handOf, known, type Seat } from '@crumbtrail/engine';
import { bucketOf, cardsIn, type PopcornState } from '@crumbtrail/popcorn';
import { Note, type SeatNames, SeatRating, type SeatWording, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { CardRow } from './CardRow';
import { tableMessages } from './messages/table';

interface SeatSheetProps {
  readonly state: PopcornState;
  readonly seat: Seat;
  readonly seatNames: SeatNames;
  readonly wording: SeatWording;
  /** What the viewer saw when they last peeked at this seat. */
  readonly peeked: readonly CardId[] | null;
}

export function SeatSheet({ state, seat, seatNames, wording, peeked }: SeatSheetProps): ReactNode {
  const t = useText(tableMessages);
  const cards = bucketOf(state, seat).flatMap(cardsIn);
  const isOpen = state.viewer === 'referee';
  return (
    <>
      <SeatRating seat={seat} seatNames={seatNames} isSpelledOut />
      {state.stalled[seat] && <Note>{t('seat.stalled')}</Note>}
      {isOpen && (
        <>
          <Note>{t('seat.hand', wording.about(seat))}</Note>
          <CardRow cards={known(handOf(state, seat))} />
        </>
      )}
      {peeked && !isOpen && (
        <>
          <Note>{t('seat.peeked', wording.about(seat))}</Note>
          <CardRow cards={peeked} />
        </>
      )}
      <Note>{cards.length > 0 ? t('seat.bucket', wording.about(seat)) : t('seat.empty')}</Note>
      <CardRow cards={cards} />
    </>
  );
}
