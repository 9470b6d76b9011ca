import { range } from '@crumbtrail/engine';
import { type GameUi, Icon, Note, SeatAvatar, seatColour, type SeatNames, useSheets, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { lineStyle } from './line-style';
import { viewerMessages } from './messages';
import type { ScoreGraph } from './score-graph';
import styles from './ScoreSheet.module.css';
import { Scrubber } from './Scrubber';
import { useMarkText } from './use-mark-text';

interface ScoreSheetProps {
  readonly game: GameUi;
  readonly seatNames: SeatNames;
  readonly graph: ScoreGraph;
  readonly step: number;
  readonly state: unknown;
  readonly onSeek: (step: number) => void;
  readonly actions: ReactNode;
}

const KEYS = ['play', 'step', 'mark', 'ends', 'speed', 'view', 'all'] as const;

/** The replay's "More" sheet: the score graph at full size, every mark, and the keyboard shortcuts. */
export function ScoreSheet({ game, seatNames, graph, step, state, onSeek, actions }: ScoreSheetProps): ReactNode {
  const t = useText(viewerMessages);
  const scoring = useText(game.scoring.text);
  const textOf = useMarkText(graph, seatNames);
  const [, showSheet] = useSheets();
  return (
    <div className={styles.sheet}>
      <div className={styles.actions}>{actions}</div>

      <h3>{t('race')}</h3>
      <Note>{scoring('race')}</Note>
      <Scrubber {...{ graph, step, textOf, onSeek }} className={styles.graph} />
      <ul className={styles.legend}>
        {range(seatNames.names.length).map((seat) => (
          <li key={seat}>
            <SeatAvatar seat={seat} seatNames={seatNames} />
            <b style={{ color: seatColour(seat) }}>{seatNames.names[seat]}</b>
            <small>{scoring('standing', game.scoring.standing(state, seat).values)}</small>
            <svg className={styles.sample} aria-hidden>
              <path d="M1 3H60" style={lineStyle(seat)} />
            </svg>
          </li>
        ))}
      </ul>

      {graph.marks.length > 0 && <h3>{t('marks')}</h3>}
      <ol className={styles.marks}>
        {graph.marks.map((mark) => (
          <li key={mark.seq}>
            <button
              type="button"
              aria-current={mark.step === step}
              onClick={() => {
                onSeek(mark.step);
                showSheet(null);
              }}
            >
              <span style={{ color: seatColour(mark.seat) }}>
                <Icon name={mark.icon} />
              </span>
              {textOf(mark)}
            </button>
          </li>
        ))}
      </ol>

      <section className={styles.keys}>
        <h3>{t('keys')}</h3>
        <dl>
          {KEYS.map((key) => (
            <div key={key}>
              <dt>{t(`key.${key}`)}</dt>
              <dd>{t(`key.${key}.does`)}</dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}
