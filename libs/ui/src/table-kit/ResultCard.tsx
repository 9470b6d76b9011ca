import { itemAt, range, type Seat } from '@crumbtrail/engine';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { Button } from '../controls/Button';
import { classes } from '../controls/classes';
import { Icon, uiArt } from '../controls/Icon';
import { useText } from '../i18n/text';
import { SeatAvatar } from './Avatar';
import type { Ending, SeatNames } from './game-ui';
import { messages } from './messages';
import styles from './ResultCard.module.css';
import { useSeatWording } from './seat-wording';

interface ResultCardProps {
  readonly ending: Ending;
  readonly seatNames: SeatNames;
  /** How the game was won, in a sentence, if it was played to its end. */
  readonly how: ReactNode;
  /** The icon used as confetti. */
  readonly confetti: string;
  /** An icon to show in place of a seat's avatar. */
  readonly avatar?: (seat: Seat) => string | undefined;
  /** Orders the seats that share a place. */
  readonly points: (seat: Seat) => number;
  readonly score: (seat: Seat) => string;
}

const CONFETTI_PIECES = 26;

/** The result of a match, shown over the board. */
export function ResultCard({ ending, seatNames, how, confetti, avatar, points, score }: ResultCardProps): ReactNode {
  const t = useText(messages);
  const wording = useSeatWording(seatNames);
  const [isHidden, setHidden] = useState(false);
  if (isHidden) return null;

  const { places } = ending.result;
  const winners = ending.isVoid ? [] : ending.result.winners;
  const [first] = winners;
  const headline =
    winners.length > 1 ? 'shared' : first === undefined ? 'nobody' : first === wording.seat ? 'you' : 'one';
  const ranking = range(places.length).sort((a, b) => itemAt(places, a) - itemAt(places, b) || points(b) - points(a));
  return (
    <section ref={coverWhatIsBefore} className={styles.shade} aria-label={t('result.title')}>
      {winners.length > 0 &&
        range(CONFETTI_PIECES).map((piece) => (
          <span
            key={piece}
            className={styles.confetti}
            style={{ '--piece': piece, '--lag': (piece * 7) % 11 } as CSSProperties}
          >
            <Icon name={confetti} />
          </span>
        ))}
      <div className={styles.card}>
        <h2>
          {winners.length > 0 && <Icon name={uiArt.winner} />}
          {t(`result.${ending.isVoid ? 'void' : headline}`, { names: wording.names(winners) })}
        </h2>
        <p>
          {ending.how ?? how} {ending.footnote}
        </p>
        <div className={styles.body}>
          <ol className={styles.ranking}>
            {ranking.map((seat) => (
              <li key={seat} className={classes(winners.includes(seat) && styles.winner)}>
                <span className={styles.place}>{t('result.place', { place: itemAt(places, seat) })}</span>
                <SeatAvatar seat={seat} seatNames={seatNames} icon={avatar?.(seat)} />
                <span className={styles.who}>
                  <b>{ending.drawName(seat, wording.name(seat))}</b>{' '}
                  <span>{[...ending.marksOf(seat), score(seat)].join(' · ')}</span>
                </span>
                <span className={styles.aside}>{ending.aside(seat)}</span>
              </li>
            ))}
          </ol>
          {ending.highlights}
        </div>
        {ending.error}
        {!ending.isFixed && (
          <div className={styles.actions}>
            <Button onPress={() => setHidden(true)}>{t('result.hide')}</Button>
            {ending.action}
          </div>
        )}
      </div>
    </section>
  );
}

/** For the viewer's hand and board. On a short screen they give their room to the result while that is shown. */
export function HiddenByResult({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.yielding}>{children}</div>;
}

/** Makes the board inert while the result covers it. */
function coverWhatIsBefore(cover: HTMLElement): () => void {
  const board = cover.previousElementSibling;
  board?.toggleAttribute('inert', true);
  return () => board?.removeAttribute('inert');
}
