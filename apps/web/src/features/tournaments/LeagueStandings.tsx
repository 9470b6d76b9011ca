import type { League, LeagueStanding } from '@crumbtrail/protocol';
import { Note, Panel, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useTournamentWording } from '../../shared/tournaments/wording';
import { tournamentMessages } from './messages';
import styles from './Standings.module.css';
import { StandingsList } from './StandingsList';

export function LeagueStandings({ league: { standings, nights, counted } }: { league: League }): ReactNode {
  const t = useText(tournamentMessages);
  const begun = nights.findLastIndex(({ round }) => round > 0) + 1;
  return (
    <Panel title={t('season')}>
      <Note>
        {t('season.counted', { counted, nights: nights.length })} {standings.length === 0 && t('season.empty')}
      </Note>
      {standings.length > 0 && (
        <StandingsList
          rows={standings}
          isRanked
          factsOf={({ matches, wins }) => [t('record', { matches, wins })]}
          footOf={(row) => <NightScores scores={row.nights.slice(0, begun)} />}
        />
      )}
    </Panel>
  );
}

function NightScores({ scores }: { scores: LeagueStanding['nights'] }): ReactNode {
  const t = useText(tournamentMessages);
  const wording = useTournamentWording();
  return (
    <ol className={styles.nights}>
      {scores.map((score, index) => {
        const kind = !score ? 'missed' : score.isCounted ? 'counted' : 'dropped';
        const values = { night: index + 1, points: score?.points ?? 0 };
        return (
          <li key={index} data-night={kind}>
            <span aria-hidden>
              <small>{t('night.short', values)}</small>
              <b>{score ? wording.points(score.points) : '–'}</b>
            </span>
            <span className="for-screen-readers">{t(`night.${kind}`, values)}</span>
          </li>
        );
      })}
    </ol>
  );
}
