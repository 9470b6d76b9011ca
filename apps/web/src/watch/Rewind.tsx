import { Button, type Company, type GameTable, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { markFrom, type Race } from '../viewer/race';
import { Scrubber } from '../viewer/Scrubber';
import { TransportButton } from '../viewer/TransportButton';
import { useKeys } from '../viewer/use-keys';
import { useMarkWords } from '../viewer/use-mark-words';
import { watchMessages } from './messages';
import styles from './Watch.module.css';

interface RewindProps {
  readonly table: GameTable;
  readonly company: Company;
  readonly race: Race;
  readonly step: number;
  readonly isOver: boolean;
  /** The last step is the present. */
  readonly onSeek: (step: number) => void;
}

/** A spectator's way back through a live match, and forward to the present again. */
export function Rewind({ table, company, race, step, isOver, onSeek }: RewindProps): ReactNode {
  const t = useText(watchMessages);
  const toLive = (): void => onSeek(race.last);
  useKeys({
    ArrowLeft: () => onSeek(step - 1),
    ArrowRight: () => onSeek(step + 1),
    'Shift+ArrowLeft': () => onSeek(markFrom(race, step, -1)),
    'Shift+ArrowRight': () => onSeek(markFrom(race, step, 1)),
    Home: () => onSeek(0),
    End: toLive,
  });
  return (
    <section className={styles.rewind} aria-label={t('controls')}>
      <TransportButton does="back" onPress={() => onSeek(step - 1)} />
      <TransportButton does="next" onPress={() => onSeek(step + 1)} />
      <Scrubber {...{ race, step, onSeek }} wordsFor={useMarkWords(table, company)} />
      {isOver ? (
        <TransportButton does="last" onPress={toLive} />
      ) : step < race.last ? (
        <Button tone="red" onPress={toLive}>
          {t('toLive')}
        </Button>
      ) : (
        <b className={styles.live}>{t('live')}</b>
      )}
    </section>
  );
}
