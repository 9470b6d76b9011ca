import type { Tournament } from '@crumbtrail/protocol';
import { PersonAvatar, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { usePersonName } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
import { Countdown } from './Countdown';
import { type Leader, Leaderboard } from './Leaders';
import { ListPanel } from './ListPanel';
import { screenMessages } from './messages';
import { ScanCode } from './ScanCode';
import scenes from './Scenes.module.css';
import styles from './Tournament.module.css';

export const STANDINGS_ROWS = 9;
const ENTRANTS_BY_PAGE = 18;

/** Before a round: the countdown and the way to enter, beside the entrants or the standings. */
export function Waiting({ tournament, leaders }: { tournament: Tournament; leaders: readonly Leader[] }): ReactNode {
  const t = useText(screenMessages);
  const nameOf = usePersonName();
  const { id, stage, round, rounds, until, isHeld, entrants, standings } = tournament;
  const label = t(isHeld ? 'held' : round === 0 ? 'startsIn' : 'roundIn', { round: round + 1 });
  const board = <Leaderboard title={t('standings')} leaders={leaders} rows={STANDINGS_ROWS} />;
  if (round === rounds) return board;
  return (
    <div className={scenes.split}>
      <aside className={scenes.panel}>
        {stage === 'waiting' && <Countdown label={label} until={isHeld ? null : until} />}
        <ScanCode title={t('scan.tournament')} address={addresses.tournament(id)} />
      </aside>
      {leaders.length > 0 ? (
        board
      ) : (
        <ListPanel
          title={t('entrants', { count: entrants })}
          all={standings.filter(({ entry }) => entry === 'in')}
          pageSize={ENTRANTS_BY_PAGE}
          className={styles.entrants}
        >
          {(entrant) => (
            <li key={entrant.id}>
              <PersonAvatar avatar={entrant.avatar} />
              <b>{nameOf(entrant)}</b>
            </li>
          )}
        </ListPanel>
      )}
    </div>
  );
}
