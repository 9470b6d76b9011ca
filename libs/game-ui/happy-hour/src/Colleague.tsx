import { handOf, known, type Seat } from '@crumbtrail/engine';
import { type Bill, boardOf, type HappyHourState, ORGAN_LIMIT, ORGANS } from '@crumbtrail/happy-hour';
import {
  anchor,
  classes,
  Icon,
  Note,
  OpenHand,
  Pointer,
  SeatAvatar,
  SeatBank,
  type SeatNames,
  SeatRating,
  type SeatWording,
  uiArt,
  useText,
} from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { art } from './art';
import { useCardWords } from './card-words';
import { CardRow } from './CardFace';
import styles from './Colleague.module.css';
import type { Gain } from './headlines';
import { KIND_COLOURS, places } from './looks';
import { tableMessages } from './messages/table';
import { isLeading, statusOf } from './seat-status';
import { Pills, Tracks } from './Tracks';

export interface SeatProps {
  readonly state: HappyHourState;
  readonly seat: Seat;
  readonly seatNames: SeatNames;
  readonly bill: Bill | null;
}

interface ColleagueProps extends SeatProps {
  readonly wording: SeatWording;
  readonly gain?: Gain;
  readonly showsHand: boolean;
  /** Whether a tap brings them to the meal. Otherwise it opens their board. */
  readonly isTarget?: boolean;
  readonly isPointed?: boolean;
  readonly onTap?: () => void;
}

/** A rival: a strip on a phone, and a board on a larger screen. */
export function Colleague({
  state,
  seat,
  bill,
  wording,
  seatNames,
  gain,
  showsHand,
  isTarget,
  isPointed,
  onTap,
}: ColleagueProps): ReactNode {
  const words = useCardWords();
  const t = useText(tableMessages);
  const board = boardOf(state, seat);
  const status = statusOf(state, seat);
  const organs = ORGANS.map((organ) =>
    t(board[organ] >= ORGAN_LIMIT ? 'organ.lostLabel' : 'organ.label', {
      organ: t(`organ.${organ}`),
      damage: board[organ],
      limit: ORGAN_LIMIT,
    }),
  );
  const peril =
    bill && bill.lost.length > 0 && t(bill.dies ? 'peril.death' : 'peril.organs', { organs: words.organs(bill.lost) });
  const label = t('seat.label', {
    ...wording.about(seat),
    points: board.points,
    pills: board.pills,
    status: t(`status.${status}`),
    organs: t.list(organs),
  });

  return (
    <div
      className={classes(
        styles.seat,
        status === 'dead' ? styles.dead : status === 'desk' && !bill && styles.away,
        bill?.dies ? styles.dying : peril && styles.threatened,
        state.waiting.includes(seat) && styles.asked,
        isTarget && styles.lit,
        showsHand && styles.open,
      )}
      data-testid={`seat-${seat}`}
    >
      {onTap && (
        <button
          type="button"
          className={styles.cover}
          aria-label={label}
          aria-description={peril || undefined}
          data-choice={isTarget || undefined}
          onClick={onTap}
        >
          {isPointed && <Pointer />}
        </button>
      )}
      <span className={styles.face} {...anchor(places.hand(seat))}>
        <Face state={state} seat={seat} seatNames={seatNames} />
        {isTarget && <Icon name={art.target} className={styles.target} />}
      </span>
      <span className={styles.title}>
        <b>{wording.name(seat)}</b>
        <Points points={board.points} gain={gain}>
          {bill && bill.points > 0 && <small>{t('gain', { points: bill.points })}</small>}
        </Points>
      </span>
      <span className={styles.status}>
        <small>{bill?.dies ? peril : t(`status.${status}`)}</small>
        <Pills count={board.pills} />
      </span>
      <SeatTags seat={seat} seatNames={seatNames} />
      <Tracks board={board} bill={bill} fit="strip" />
      {showsHand && (
        <OpenHand
          owner={wording.name(seat)}
          chips={handOf(state, seat).map((id) =>
            id === null
              ? null
              : { name: words.name(id), icon: words.icon(id), colour: KIND_COLOURS[words.card(id).kind] },
          )}
        />
      )}
    </div>
  );
}

export function Face({ state, seat, seatNames }: Omit<SeatProps, 'bill'>): ReactNode {
  return (
    <span className={styles.portrait}>
      <SeatAvatar seat={seat} seatNames={seatNames} icon={boardOf(state, seat).alive ? undefined : art.dead} />
      {isLeading(state, seat) && <Icon name={uiArt.crown} className={styles.crown} />}
    </span>
  );
}

export function SeatTags({ seat, seatNames }: Pick<SeatProps, 'seat' | 'seatNames'>): ReactNode {
  return (
    <span className={styles.tags}>
      <SeatRating seat={seat} seatNames={seatNames} />
      <span className={styles.bank}>
        <SeatBank seat={seat} />
      </span>
    </span>
  );
}

/** `due` is what the open bill would add, and `gain` what the last one did. */
export function Points({
  points,
  due = 0,
  gain,
  children,
}: {
  points: number;
  due?: number;
  gain?: Gain;
  children?: ReactNode;
}): ReactNode {
  const t = useText(tableMessages);
  return (
    <span className={styles.points} role="img" aria-label={t('points', { points })}>
      {due > 0 ? t('change', { before: points, after: points + due }) : points}
      {children}
      {gain && gain.points > 0 && <b key={gain.seq}>{t('gain', { points: gain.points })}</b>}
    </span>
  );
}

export function ColleagueSheet({ state, seat, seatNames, bill }: SeatProps): ReactNode {
  const t = useText(tableMessages);
  const board = boardOf(state, seat);
  return (
    <>
      <Note>
        {t('seat.about', {
          job: t('seat.job', { seat: String(seat) }),
          cards: handOf(state, seat).length,
          pills: board.pills,
        })}
      </Note>
      <SeatRating seat={seat} seatNames={seatNames} isSpelledOut />
      <div className={styles.sheet}>
        <Face state={state} seat={seat} seatNames={seatNames} />
        <Points points={board.points} due={bill?.points} />
        <Tracks board={board} bill={bill} />
      </div>
      {state.viewer === 'referee' ? (
        <CardRow cards={known(handOf(state, seat))} />
      ) : (
        bill && <Note>{t('seat.preview')}</Note>
      )}
    </>
  );
}
