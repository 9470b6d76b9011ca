import { handOf, type Seat } from '@crumbtrail/engine';
import {
  FLAVOURS_TO_WIN,
  flavoursOf,
  isCloseToWinning,
  POINTS_TO_WIN,
  pointsOf,
  type PopcornState,
} from '@crumbtrail/popcorn';
import {
  anchor,
  classes,
  Icon,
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
import { Bucket } from './Bucket';
import { useCardWords } from './card-words';
import { KIND_COLOURS, places } from './looks';
import { tableMessages } from './messages/table';
import styles from './SeatPanel.module.css';
import type { CardSelection } from './use-selection';

interface SeatPanelProps {
  readonly state: PopcornState;
  readonly seat: Seat;
  readonly seatNames: SeatNames;
  readonly wording: SeatWording;
  readonly showsHand: boolean;
  /** Absent in a `BoardSummary`, which is not interactive. */
  readonly selection?: CardSelection;
  readonly onOpen?: () => void;
}

/** One seat: a strip on a phone, and a panel on a larger screen. A tap aims the held card at it, or else opens it. */
export function SeatPanel({
  state,
  seat,
  seatNames,
  wording,
  showsHand,
  selection,
  onOpen,
}: SeatPanelProps): ReactNode {
  const t = useText(tableMessages);
  const words = useCardWords();
  const isMine = seat === wording.seat;
  const aim = selection?.choices.targets.get(seat);
  const [points, flavours, cards] = [pointsOf(state, seat), flavoursOf(state, seat), handOf(state, seat).length];
  const isClose = isCloseToWinning(state, seat);
  const warnings = [isClose && t('seat.close'), state.stalled[seat] && t('seat.stalled')].filter(Boolean);

  return (
    <div
      className={classes(
        styles.seat,
        isMine && styles.mine,
        showsHand && styles.open,
        state.turn === seat && !state.outcome && styles.inTurn,
        state.move?.target === seat && styles.aimedAt,
        isClose && styles.close,
        aim && styles.lit,
      )}
      data-testid={`seat-${seat}`}
      data-seats={state.seats}
    >
      {onOpen && (
        <button
          type="button"
          className={styles.cover}
          aria-label={[t('seat.label', { ...wording.about(seat), points, flavours, cards }), ...warnings].join('. ')}
          title={warnings.join('. ') || undefined}
          data-choice={aim && true}
          onClick={aim ? () => selection?.follow(aim) : onOpen}
        >
          {selection?.pointed.target === seat && <Pointer />}
        </button>
      )}
      <span className={styles.avatar} {...(!isMine && anchor(places.hand(seat)))}>
        <SeatAvatar seat={seat} seatNames={seatNames} />
        {isClose && <Icon name={uiArt.crown} className={styles.crown} />}
        {aim && <Icon name={art.target} className={styles.target} />}
      </span>
      <span className={styles.who}>
        <b>{wording.name(seat)}</b>
        <small>
          {t('seat.cards', { count: cards })}
          {state.stalled[seat] && <Icon name={art.stalled} />}
        </small>
        <span className={styles.tags}>
          <SeatRating seat={seat} seatNames={seatNames} />
          <SeatBank seat={seat} />
        </span>
      </span>
      <Bucket state={state} seat={seat} selection={isMine ? selection : undefined} />
      <span className={styles.score}>
        <span>{t.rich('seat.points', { have: points, need: POINTS_TO_WIN })}</span>
        <span>{t.rich('seat.flavours', { have: flavours, need: FLAVOURS_TO_WIN })}</span>
      </span>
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
