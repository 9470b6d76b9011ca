import type { CardId, Seat } from '@crumbtrail/engine';
import { bucketOf, cardsIn, type PopcornState } from '@crumbtrail/popcorn';
import { type Cast, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { CardRow } from './CardRow';
import { tableMessages } from './messages/table';
import shared from './shared.module.css';

interface SeatSheetProps {
  readonly state: PopcornState;
  readonly seat: Seat;
  readonly cast: Cast;
  /** What the viewer saw when they last peeked at this seat. */
  readonly peeked: readonly CardId[] | null;
}

export function SeatSheet({ state, seat, cast, peeked }: SeatSheetProps): ReactNode {
  const t = useText(tableMessages);
  const cards = bucketOf(state, seat).flatMap(cardsIn);
  return (
    <>
      {state.stalled[seat] && <p className={shared.note}>{t('seat.stalled')}</p>}
      {peeked && (
        <>
          <p className={shared.note}>{t('seat.peeked', cast.about(seat))}</p>
          <CardRow cards={peeked} />
        </>
      )}
      <p className={shared.note}>{cards.length > 0 ? t('seat.bucket', cast.about(seat)) : t('seat.empty')}</p>
      <CardRow cards={cards} />
    </>
  );
}
