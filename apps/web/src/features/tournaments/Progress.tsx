import { range } from '@crumbtrail/engine';
import type { Tournament } from '@crumbtrail/protocol';
import { Note, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useMsLeft } from '../../shared/session/use-ms-left';
import { useTournamentWording } from '../../shared/tournaments/wording';
import { tournamentMessages } from './messages';
import styles from './Progress.module.css';

/** Where a tournament that has not ended stands, and how long until its next step. */
export function Progress({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText(tournamentMessages);
  const wording = useTournamentWording();
  const { stage, round, rounds, isHeld, until, tables, tableCount } = tournament;
  const msLeft = useMsLeft(until);
  const next = round + 1;

  const lines = (): [label: string, figure: string] => {
    if (stage === 'check-in') return [t('stage.check-in', { round, rounds }), wording.countdown(msLeft)];
    if (stage === 'playing') {
      const count = tableCount - tables.filter(({ isOver }) => isOver).length;
      return [t('stage.playing', { count }), t('round.of', { round, rounds })];
    }
    if (isHeld) return [t('round.of', { round: next, rounds }), t('stage.held')];
    return [round === 0 ? t('stage.open') : t('stage.break', { round: next, rounds }), wording.countdown(msLeft)];
  };
  const [label, figure] = lines();
  const stateOf = (number: number): string =>
    number > round ? 'ahead' : number === round && stage !== 'waiting' ? 'now' : 'done';

  return (
    <div className={styles.progress}>
      <p aria-live="polite">{label}</p>
      <strong role={stage === 'playing' ? undefined : 'timer'}>{figure}</strong>
      {isHeld && <Note>{stage === 'waiting' ? t('held.until', { until: until ?? 0 }) : t('held.next')}</Note>}
      {round > 0 && (
        <div className={styles.rounds} aria-hidden>
          {range(rounds).map((index) => (
            <span key={index} data-state={stateOf(index + 1)} />
          ))}
        </div>
      )}
    </div>
  );
}
