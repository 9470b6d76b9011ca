import { itemAt } from '@crumbtrail/engine';
import { Button, type Company, type GameTable, useSheets, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { viewerMessages } from './messages';
import type { Vantage } from './moment';
import { markFrom, type Race } from './race';
import { Scrubber } from './Scrubber';
import styles from './Transport.module.css';
import { TransportButton } from './TransportButton';
import { useKeys } from './use-keys';
import { useMarkWords } from './use-mark-words';
import { type Playhead, SPEEDS } from './use-playhead';
import { VantagePicker, vantagesAt } from './VantagePicker';

export const MORE_SHEET = 'more';

interface TransportProps {
  readonly table: GameTable;
  readonly company: Company;
  readonly race: Race;
  readonly playhead: Playhead;
  readonly vantage: Vantage;
  readonly onVantage: (vantage: Vantage) => void;
  /** Null where the match is over. */
  readonly onPlayOn: (() => void) | null;
  /** A line above the controls. */
  readonly notice: ReactNode;
}

/** The replay's controls, and their keys. */
export function Transport(props: TransportProps): ReactNode {
  const { table, company, race, playhead, vantage, onVantage, onPlayOn, notice } = props;
  const { step, speed, seek, nudge, toggle, setSpeed } = playhead;
  const t = useText(viewerMessages);
  const [openSheet, showSheet] = useSheets();

  const toMark = (direction: 1 | -1): void => seek(markFrom(race, step, direction));
  const toggleMore = (): void => showSheet(openSheet === MORE_SHEET ? null : MORE_SHEET);
  const shiftSpeed = (by: number): void => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  useKeys({
    ' ': toggle,
    k: toggle,
    ArrowLeft: () => nudge(-1),
    ArrowRight: () => nudge(1),
    'Shift+ArrowLeft': () => toMark(-1),
    'Shift+ArrowRight': () => toMark(1),
    Home: () => seek(0),
    End: () => seek(race.last),
    '-': () => shiftSpeed(-1),
    '+': () => shiftSpeed(1),
    '=': () => shiftSpeed(1),
    v: () => onVantage(following(vantagesAt(company), vantage)),
    V: () => onVantage(following(vantagesAt(company).reverse(), vantage)),
    a: () => onVantage('all'),
    '?': toggleMore,
  });

  return (
    <section className={styles.transport} aria-label={t('controls')}>
      {notice && <div className={styles.notice}>{notice}</div>}
      <Scrubber {...{ race, step }} wordsFor={useMarkWords(table, company)} onSeek={seek} className={styles.track} />
      {/* A click leaves the focus where it was, so that Space still means play or pause. */}
      <div
        className={styles.buttons}
        onMouseDown={(event) => !(event.target instanceof HTMLSelectElement) && event.preventDefault()}
      >
        <VantagePicker {...{ table, company }} value={vantage} onChange={onVantage} />
        <div className={styles.moves}>
          <TransportButton does="first" className={styles.roomy} onPress={() => seek(0)} />
          <TransportButton does="previousMark" className={styles.roomy} onPress={() => toMark(-1)} />
          <TransportButton does="back" onPress={() => nudge(-1)} />
          <TransportButton does={playhead.isPlaying ? 'pause' : 'play'} onPress={toggle} />
          <TransportButton does="next" onPress={() => nudge(1)} />
          <TransportButton does="nextMark" className={styles.roomy} onPress={() => toMark(1)} />
          <TransportButton does="last" className={styles.roomy} onPress={() => seek(race.last)} />
          <Button
            className={styles.speed}
            aria-label={t('speed.label', { speed })}
            title={t('speed.label', { speed })}
            onPress={() => setSpeed(following(SPEEDS, speed))}
          >
            {t('speed', { speed })}
          </Button>
        </div>
        <div className={styles.others}>
          <Button className={styles.roomy} isLocked={!onPlayOn} onPress={onPlayOn ?? undefined}>
            {t('playOn.short')}
          </Button>
          <Button aria-expanded={openSheet === MORE_SHEET} onPress={toggleMore}>
            {t('more')}
          </Button>
        </div>
      </div>
    </section>
  );
}

function following<Item>(ring: readonly Item[], item: Item): Item {
  return itemAt(ring, (ring.indexOf(item) + 1) % ring.length);
}
