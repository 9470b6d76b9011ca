import { itemAt } from '@crumbtrail/engine';
import { Button, type SeatNames, useSheets, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import type { Perspective } from '../../shared/navigation/moment';
import { viewerMessages } from './messages';
import { PerspectivePicker, perspectivesAt } from './PerspectivePicker';
import { markFrom, type ScoreGraph } from './score-graph';
import { Scrubber } from './Scrubber';
import styles from './Transport.module.css';
import { TransportButton } from './TransportButton';
import { useKeys } from './use-keys';
import { useMarkText } from './use-mark-text';
import { type Playhead, SPEEDS } from './use-playhead';

export const MORE_SHEET = 'more';

interface TransportProps {
  readonly seatNames: SeatNames;
  readonly graph: ScoreGraph;
  readonly playhead: Playhead;
  readonly perspective: Perspective;
  readonly onPerspective: (perspective: Perspective) => void;
  /** Null where the match is over. */
  readonly onPlayOn: (() => void) | null;
  /** A line above the controls. */
  readonly notice: ReactNode;
  readonly reviewButton: ReactNode;
}

/** The replay's controls, and their keys. */
export function Transport(props: TransportProps): ReactNode {
  const { seatNames, graph, playhead, perspective, onPerspective, onPlayOn, notice, reviewButton } = props;
  const { step, speed, seek, nudge, toggle, setSpeed } = playhead;
  const t = useText(viewerMessages);
  const [openSheet, showSheet] = useSheets();

  const toMark = (direction: 1 | -1): void => seek(markFrom(graph, step, direction));
  const toggleMore = (): void => {
    // Its buttons act on the moment shown, which must not move on under them.
    if (openSheet !== MORE_SHEET && playhead.isPlaying) toggle();
    showSheet(openSheet === MORE_SHEET ? null : MORE_SHEET);
  };
  const shiftSpeed = (by: number): void => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  useKeys({
    ' ': toggle,
    k: toggle,
    ArrowLeft: () => nudge(-1),
    ArrowRight: () => nudge(1),
    'Shift+ArrowLeft': () => toMark(-1),
    'Shift+ArrowRight': () => toMark(1),
    Home: () => seek(0),
    End: () => seek(graph.last),
    '-': () => shiftSpeed(-1),
    '+': () => shiftSpeed(1),
    '=': () => shiftSpeed(1),
    v: () => onPerspective(following(perspectivesAt(seatNames), perspective)),
    V: () => onPerspective(following(perspectivesAt(seatNames).reverse(), perspective)),
    a: () => onPerspective('all'),
    '?': toggleMore,
  });

  return (
    <section className={styles.transport} aria-label={t('controls')}>
      {notice && <div className={styles.notice}>{notice}</div>}
      <div className={styles.top}>
        <Scrubber {...{ graph, step }} textOf={useMarkText(graph, seatNames)} onSeek={seek} className={styles.track} />
        {reviewButton}
      </div>
      {/* A click leaves the focus where it was, so that Space still means play or pause. */}
      <div
        className={styles.buttons}
        onMouseDown={(event) => !(event.target instanceof HTMLSelectElement) && event.preventDefault()}
      >
        <PerspectivePicker seatNames={seatNames} value={perspective} onChange={onPerspective} />
        <div className={styles.moves}>
          <TransportButton does="first" className={styles.roomy} onPress={() => seek(0)} />
          <TransportButton does="previousMark" className={styles.roomy} onPress={() => toMark(-1)} />
          <TransportButton does="back" onPress={() => nudge(-1)} />
          <TransportButton does={playhead.isPlaying ? 'pause' : 'play'} onPress={toggle} />
          <TransportButton does="next" onPress={() => nudge(1)} />
          <TransportButton does="nextMark" className={styles.roomy} onPress={() => toMark(1)} />
          <TransportButton does="last" className={styles.roomy} onPress={() => seek(graph.last)} />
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
          <Button className={styles.roomy} isUnavailable={!onPlayOn} onPress={onPlayOn ?? undefined}>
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
