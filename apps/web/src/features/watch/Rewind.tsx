import { Button, type SeatNames, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { markFrom, type ScoreGraph } from '../viewer/score-graph';
import { Scrubber } from '../viewer/Scrubber';
import { TransportButton } from '../viewer/TransportButton';
import { useKeys } from '../viewer/use-keys';
import { useMarkText } from '../viewer/use-mark-text';
import { watchMessages } from './messages';
import styles from './Watch.module.css';

interface RewindProps {
  readonly seatNames: SeatNames;
  readonly graph: ScoreGraph;
  readonly step: number;
  readonly isOver: boolean;
  readonly isPaused: boolean;
  /** Seeking to the last step returns to live. */
  readonly onSeek: (step: number) => void;
}

/** A spectator's controls for rewinding a live match. */
export function Rewind({ seatNames, graph, step, isOver, isPaused, onSeek }: RewindProps): ReactNode {
  const t = useText(watchMessages);
  const toLive = (): void => onSeek(graph.last);
  useKeys({
    ArrowLeft: () => onSeek(step - 1),
    ArrowRight: () => onSeek(step + 1),
    'Shift+ArrowLeft': () => onSeek(markFrom(graph, step, -1)),
    'Shift+ArrowRight': () => onSeek(markFrom(graph, step, 1)),
    Home: () => onSeek(0),
    End: toLive,
  });
  return (
    <section className={styles.rewind} aria-label={t('controls')}>
      <TransportButton does="back" onPress={() => onSeek(step - 1)} />
      <TransportButton does="next" onPress={() => onSeek(step + 1)} />
      <Scrubber {...{ graph, step, onSeek }} textOf={useMarkText(graph, seatNames)} />
      {isOver ? (
        <TransportButton does="last" onPress={toLive} />
      ) : step < graph.last ? (
        <Button tone="red" onPress={toLive}>
          {t('toLive')}
        </Button>
      ) : (
        !isPaused && <b className={styles.live}>{t('live')}</b>
      )}
    </section>
  );
}
