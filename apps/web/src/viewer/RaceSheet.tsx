import { range } from '@crumbtrail/engine';
import { Avatar, type Company, type GameTable, Icon, seatColour, useSheets, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { Hint } from '../site/Panel';
import { lineOf } from './line-of';
import { viewerMessages } from './messages';
import type { Race } from './race';
import styles from './RaceSheet.module.css';
import { Scrubber } from './Scrubber';
import { useMarkWords } from './use-mark-words';

interface RaceSheetProps {
  readonly table: GameTable;
  readonly company: Company;
  readonly race: Race;
  readonly step: number;
  readonly state: unknown;
  readonly onSeek: (step: number) => void;
  readonly actions: ReactNode;
}

const KEYS = ['play', 'step', 'mark', 'ends', 'speed', 'view', 'all'] as const;

/** What the transport has no room for: the graph at full size with its names, every mark, and the keys. */
export function RaceSheet({ table, company, race, step, state, onSeek, actions }: RaceSheetProps): ReactNode {
  const t = useText(viewerMessages);
  const chronicle = useText(table.chronicle.text);
  const wordsFor = useMarkWords(table, company);
  const [, showSheet] = useSheets();
  return (
    <div className={styles.sheet}>
      <div className={styles.actions}>{actions}</div>

      <h3>{t('race')}</h3>
      <Hint>{chronicle('race')}</Hint>
      <Scrubber {...{ race, step, wordsFor, onSeek }} className={styles.graph} />
      <ul className={styles.legend}>
        {range(company.names.length).map((seat) => (
          <li key={seat}>
            <Avatar seat={seat} icon={table.avatar(seat)} isBot={company.isBot[seat]} />
            <b style={{ color: seatColour(seat) }}>{company.names[seat]}</b>
            <small>{chronicle('standing', table.chronicle.standing(state, seat).values)}</small>
            <svg className={styles.sample} aria-hidden>
              <path d="M1 3H60" style={lineOf(seat)} />
            </svg>
          </li>
        ))}
      </ul>

      {race.marks.length > 0 && <h3>{t('marks')}</h3>}
      <ol className={styles.marks}>
        {race.marks.map((mark) => (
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
              {wordsFor(mark)}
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
