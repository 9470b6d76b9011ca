import { hasEnded, type League, type Tournament } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { useApiQuery } from '../../shared/api/use-api-query';
import { addresses } from '../../shared/navigation/addresses';
import { useMsLeft } from '../../shared/session/use-ms-left';
import { useTournament } from '../../shared/tournaments/use-tournament';
import { useTournamentWording } from '../../shared/tournaments/wording';
import { Countdown } from './Countdown';
import { Frame } from './Frame';
import { Leaderboard } from './Leaders';
import { screenMessages } from './messages';
import { Loading } from './Notices';
import { Cancelled, Podium } from './Podium';
import { ScanCode } from './ScanCode';
import styles from './Scenes.module.css';
import { PODIUM_MS } from './timing';
import { Night } from './TournamentOnScreen';
import { useLeaders } from './use-leaders';
import { STANDINGS_ROWS } from './Waiting';

/** A league has no socket topic, and changes only with its nights. */
const RELOAD_MS = 30_000;
/** From this long before a night, people are arriving for it. */
const DOORS_OPEN_MS = 30 * 60_000;

/** A league's night while it is on, and the season's standings between nights. */
export function LeagueOnScreen({ id }: { id: string }): ReactNode {
  const { data: league } = useApiQuery('GET /leagues/:id', { params: { id } }, { refetchInterval: RELOAD_MS });
  const { night, isOffline } = useNight(league?.next?.id ?? null);
  const isSoon = useMsLeft(night?.status === 'open' ? night.startsAt - DOORS_OPEN_MS : null) === 0;
  if (!league || (league.next && !night)) return <Loading />;
  if (night && league.status !== 'cancelled' && (isSoon || league.standings.length === 0))
    return <Night key={night.id} tournament={night} isOffline={isOffline} />;
  return <Season league={league} isOffline={isOffline} />;
}

/** Follows the league's next night, but stays with one that has ended until its podium has been seen. */
function useNight(nextId: string | null): { night: Tournament | null; isOffline: boolean } {
  const [id, setId] = useState<string | null>(null);
  const [finishedId, setFinishedId] = useState<string | null>(null);
  if (id === finishedId && nextId !== id) setId(nextId);
  const { tournament, error } = useTournament(id);
  const isOver = tournament !== null && hasEnded(tournament.status);
  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => setFinishedId(id), PODIUM_MS);
    return () => clearTimeout(timer);
  }, [id, isOver]);
  return { night: tournament, isOffline: error !== null };
}

function Season({ league, isOffline }: { league: League; isOffline: boolean }): ReactNode {
  const t = useText(screenMessages);
  const wording = useTournamentWording();
  const leaders = useLeaders(league.standings);
  const { game, status, next } = league;
  return (
    <Frame
      game={game}
      title={wording.leagueTitle(league)}
      subtitle={next ? wording.when(next.startsAt) : undefined}
      isOffline={isOffline}
    >
      {status === 'cancelled' ? (
        <Cancelled by={null} />
      ) : next ? (
        <div className={styles.split}>
          <aside className={styles.panel}>
            <Countdown label={t('nightIn', { night: next.league?.night ?? 1 })} until={next.startsAt} />
            <ScanCode title={t('scan.tournament')} address={addresses.tournament(next.id)} />
          </aside>
          <Leaderboard title={t('standings.season')} leaders={leaders} rows={STANDINGS_ROWS} />
        </div>
      ) : (
        <Podium standings={league.standings} />
      )}
    </Frame>
  );
}
