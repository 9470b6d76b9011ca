import type { HappyHourState } from '@crumbtrail/happy-hour';
import { anchor, classes, Icon, SeatAvatar, type SeatNames, type SeatWording, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { art } from './art';
import styles from './Bar.module.css';
import { LAST_ORDERS_AT } from './headlines';
import { places } from './looks';
import { patterMessages } from './messages/patter';
import { tableMessages } from './messages/table';

interface BarProps {
  readonly state: HappyHourState;
  readonly seatNames: SeatNames;
  readonly wording: SeatWording;
  readonly patter: string;
  readonly rivals: readonly ReactNode[];
  readonly meal: ReactNode;
  readonly answers: ReactNode;
  readonly headline: ReactNode;
  readonly caption: ReactNode;
  readonly isCoached: boolean;
  /** Set while the viewer is the one inviting. */
  readonly onPatter?: () => void;
  readonly onOpenEvening: () => void;
}

/** Everything above the prompt: the colleagues, the invitation with its patter, the deck and the table. */
export function Bar({
  state,
  seatNames,
  wording,
  patter,
  rivals,
  meal,
  answers,
  headline,
  caption,
  isCoached,
  onPatter,
  onOpenEvening,
}: BarProps): ReactNode {
  const t = useText(tableMessages);
  const talk = useText(patterMessages);
  const { inviter, guest, deck } = state;
  const speech = (
    <>
      <SeatAvatar seat={inviter} seatNames={seatNames} />
      <bdi>{talk('quote', { words: patter })}</bdi>
    </>
  );

  return (
    <div className={styles.bar}>
      <div className={classes(styles.rivals, rivals.length > 2 && styles.abreast)}>{rivals}</div>
      <div className={styles.middle}>
        <div className={classes(styles.centre, isCoached && styles.coached)}>
          <button
            key={state.meal}
            type="button"
            className={styles.invitation}
            aria-description={t('guest.label', wording.about(guest))}
            onClick={onOpenEvening}
          >
            <SeatAvatar seat={guest} seatNames={seatNames} />
            <small>{t('guest')}</small>
            <b>{wording.name(guest)}</b>
          </button>
          {onPatter ? (
            <button
              type="button"
              className={styles.patter}
              aria-label={talk('change', { words: patter })}
              data-testid="patter"
              onClick={onPatter}
            >
              {speech}
              <Icon name={art.patter} />
            </button>
          ) : (
            <p className={styles.patter} data-testid="patter">
              {speech}
            </p>
          )}
          <button
            type="button"
            className={classes(styles.deck, deck.length <= LAST_ORDERS_AT && styles.closing)}
            aria-description={t('evening.open', { count: deck.length })}
            data-testid="deck"
            onClick={onOpenEvening}
            {...anchor(places.deck)}
          >
            <Icon name={art.beer} />
            <small>{t('deck')}</small> <b>{deck.length}</b>
          </button>
          {meal}
          <div className={styles.answers}>{answers}</div>
          <p className={styles.caption}>{caption}</p>
          <div className={styles.headline} role="status">
            {headline}
          </div>
        </div>
      </div>
    </div>
  );
}

export function Dock({ board, hand }: { board: ReactNode; hand: ReactNode }): ReactNode {
  return (
    <div className={styles.dock}>
      {board}
      {hand}
    </div>
  );
}
