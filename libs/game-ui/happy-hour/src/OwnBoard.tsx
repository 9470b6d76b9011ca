import { boardOf } from '@crumbtrail/happy-hour';
import { classes, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useCardWords } from './card-words';
import { Face, Points, type SeatProps, SeatTags } from './Colleague';
import type { Gain } from './headlines';
import { tableMessages } from './messages/table';
import styles from './OwnBoard.module.css';
import { Pills, Tracks } from './Tracks';

/** The viewer's board, with the bill written on it before they choose. `doses` is how many remedies that bill counts on. */
export function OwnBoard({
  state,
  seat,
  seatNames,
  bill,
  doses,
  gain,
}: SeatProps & { doses: number; gain?: Gain }): ReactNode {
  const t = useText(tableMessages);
  const words = useCardWords();
  const board = boardOf(state, seat);
  const [prevented, sideEffects] = bill ? [words.damage(bill.prevented), words.damage(bill.sideEffects)] : [];
  const notes = [
    bill?.bonus && t('bill.bonus', { bonus: bill.bonus }),
    prevented && t('bill.prevented', { organs: prevented }),
    sideEffects && t('bill.sideEffects', { organs: sideEffects }),
    bill?.diverted && t('bill.diverted', { count: bill.diverted }),
  ].filter((note) => typeof note === 'string' && note !== '');

  return (
    <section
      className={classes(styles.board, !board.alive && styles.dead, bill && bill.lost.length > 0 && styles.threatened)}
      aria-label={t('board')}
      data-testid={`seat-${seat}`}
    >
      <span className={styles.face}>
        <Face state={state} seat={seat} seatNames={seatNames} />
      </span>
      <h2 className={classes(notes.length > 0 && styles.crowded)}>{t(bill ? 'bill' : 'board')}</h2>
      <p>{notes.join(' · ')}</p>
      <SeatTags seat={seat} seatNames={seatNames} />
      <Pills count={board.pills} spending={doses} />
      <Points points={board.points} due={bill?.points} gain={gain} />
      <Tracks board={board} bill={bill} fit="own" />
    </section>
  );
}
