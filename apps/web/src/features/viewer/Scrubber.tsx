import { classes, Icon, type Mark, seatColour, useText } from '@crumbtrail/ui';
import { type CSSProperties, memo, type PointerEvent, type ReactNode, useState } from 'react';
import { lineStyle } from './line-style';
import { viewerMessages } from './messages';
import type { ScoreGraph } from './score-graph';
import styles from './Scrubber.module.css';

interface ScrubberProps {
  readonly graph: ScoreGraph;
  readonly step: number;
  readonly textOf: (mark: Mark) => string;
  readonly onSeek: (step: number) => void;
  readonly className?: string;
}

/** A press this near a mark snaps to it. A drag does not snap. */
const SNAP_PX = 7;
/** With more marks than this, a phone shows only the major ones. */
const CROWD = 20;
/** The offset between lines, as a percentage of the height, so that tied seats do not overlap. */
const LINE_GAP = 2.2;

/** The score graph as a slider. Its keyboard shortcuts are handled by the parent. */
export function Scrubber({ graph, step, textOf, onSeek, className }: ScrubberProps): ReactNode {
  const t = useText(viewerMessages);
  const [hovered, setHovered] = useState<number | null>(null);
  const { last, marks } = graph;

  const stepUnder = ({ currentTarget, clientX }: PointerEvent, snapPx: number): number => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const exact = Math.min(Math.max((clientX - left) / width, 0), 1) * last;
    const away = (mark: { step: number }): number => Math.abs(mark.step - exact);
    const [nearest] = marks.filter((mark) => away(mark) * width < snapPx * last).sort((a, b) => away(a) - away(b));
    return nearest?.step ?? Math.round(exact);
  };
  const where = (at: number): string => t('step', { step: at + 1, steps: last + 1 });
  const tips = marks.filter((mark) => mark.step === hovered).map(textOf);

  return (
    <div
      className={classes(styles.scrubber, graph.review && styles.unshaded, className)}
      role="slider"
      tabIndex={0}
      aria-label={t('position')}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={step}
      aria-valuetext={where(step)}
      // Do not take the focus, or the next key press would show a focus ring.
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        onSeek(stepUnder(event, SNAP_PX));
      }}
      onPointerMove={(event) => {
        const isDragging = event.currentTarget.hasPointerCapture(event.pointerId);
        const under = stepUnder(event, isDragging ? 0 : SNAP_PX);
        if (isDragging && under !== step) onSeek(under);
        if (event.pointerType === 'mouse') setHovered(under);
      }}
      onPointerLeave={() => setHovered(null)}
    >
      <Graph graph={graph} />
      <span className={styles.head} style={placeAt(step, last)} />
      {hovered !== null && (
        <span className={styles.tip} style={placeAt(hovered, last)}>
          {tips.length > 0 ? tips.map((tip, index) => <span key={index}>{tip}</span>) : where(hovered)}
        </span>
      )}
    </div>
  );
}

const Graph = memo(function Graph({ graph }: { graph: ScoreGraph }): ReactNode {
  const { lines, last, marks, hasGoal, review } = graph;
  const stressed = review?.seat ?? null;
  // Chances are seldom tied, and an offset would misstate them.
  const gap = review ? 0 : LINE_GAP;
  const room = 100 - gap * (lines.length - 1);
  const pathOf = (line: readonly number[], seat: number): string =>
    line
      .map((height, step) => {
        const isFlat = height === line[step - 1] && height === line[step + 1];
        return isFlat ? '' : `${step === 0 ? 'M' : 'L'}${step} ${((1 - height) * room + seat * gap).toFixed(1)}`;
      })
      .join('');
  return (
    <>
      <svg className={styles.lines} viewBox={`0 0 ${Math.max(last, 1)} 100`} preserveAspectRatio="none" aria-hidden>
        {hasGoal && <path className={styles.goal} d={`M0 0H${Math.max(last, 1)}`} />}
        {lines.map((line, seat) => (
          <path
            key={seat}
            d={pathOf(line, seat)}
            style={lineStyle(seat)}
            className={classes(stressed !== null && (seat === stressed ? styles.stressed : styles.faint))}
          />
        ))}
      </svg>
      {marks.map(({ seq, step, seat, icon, isMajor }) => (
        <span
          key={seq}
          className={classes(styles.mark, isMajor ? styles.major : marks.length > CROWD && styles.crowded)}
          style={{ ...placeAt(step, last), color: seatColour(seat) }}
          data-testid="mark"
        >
          <Icon name={icon} />
        </span>
      ))}
    </>
  );
});

function placeAt(step: number, last: number): CSSProperties {
  return { '--share': last === 0 ? 1 : step / last } as CSSProperties;
}
