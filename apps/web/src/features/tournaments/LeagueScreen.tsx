'use client';

import { gameInfo } from '@crumbtrail/game-ui';
import { hasEnded, type League, type ListedTournament } from '@crumbtrail/protocol';
import { onPodium } from '@crumbtrail/tournaments';
import { Column, LinkButton, Note, Panel, Panels, Rows, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { LoadError, LoadStatus } from '../../shared/api/LoadStatus';
import { useApiQuery } from '../../shared/api/use-api-query';
import { addresses, idIn } from '../../shared/navigation/addresses';
import { useAddress } from '../../shared/navigation/use-address';
import { useTournament } from '../../shared/tournaments/use-tournament';
import { useTournamentWording } from '../../shared/tournaments/wording';
import { NotLoaded } from '../../shell/Notice';
import { Page } from '../../shell/Page';
import { LeagueControls } from './Controls';
import { EntryButton } from './EntryButton';
import { Heading } from './Heading';
import { LeagueStandings } from './LeagueStandings';
import { TournamentListing } from './Listings';
import { tournamentMessages } from './messages';
import { OwnRound } from './OwnRound';
import { Podium } from './Podium';
import { Progress } from './Progress';
import { Share } from './Share';
import { ownTimeZone, zoneName } from './start-time';
import styles from './Tournaments.module.css';
import { useAwakeForRounds } from './use-awake-for-rounds';
import { useNewResults } from './use-new-results';

/** Only the next night is watched, and a void can change an earlier one. */
const RELOAD_MS = 60_000;

export function LeagueScreen(): ReactNode {
  const t = useText(tournamentMessages);
  const wording = useTournamentWording();
  const address = useAddress();
  const params = { id: idIn(address?.pathname ?? '') };
  const query = useApiQuery('GET /leagues/:id', { params }, { enabled: address !== null, refetchInterval: RELOAD_MS });
  const league = query.data;
  if (!league) return <NotLoaded query={query} />;

  const { id, game, status, next, standings } = league;
  const title = wording.leagueTitle(league);
  const heading = (
    <>
      <Heading title={title} format={league} />
      <LoadError query={query} />
    </>
  );
  return (
    <Page title={title} game={gameInfo(game)}>
      <Panels key={id} heading={heading}>
        <Column>
          {next && <NextNight key={next.id} leagueId={id} night={next} onMovedOn={() => void query.refetch()} />}
          {status === 'finished' && (
            <Panel title={t('season.over')} className={styles.now}>
              <Podium standings={standings} />
              {onPodium(standings).length > 0 && <Note>{t('season.trophy')}</Note>}
            </Panel>
          )}
          {status === 'cancelled' && (
            <Panel title={t('cancelled')} className={styles.now}>
              <p role="status">{t('season.cancelled')}</p>
            </Panel>
          )}
          <LeagueStandings league={league} />
        </Column>
        <Column>
          <Nights league={league} />
          <Share kind="league" id={id} isOver={hasEnded(status)} />
          <LeagueControls league={league} />
        </Column>
      </Panels>
    </Page>
  );
}

interface NextNightProps {
  readonly leagueId: string;
  readonly night: ListedTournament;
  /** A league has no socket topic, so its page loads again when the night reaches another round, has new results, or ends. */
  readonly onMovedOn: () => void;
}

function NextNight({ leagueId, night, onMovedOn }: NextNightProps): ReactNode {
  const t = useText(tournamentMessages);
  const { when } = useTournamentWording();
  const { tournament, query, error } = useTournament(night.id);
  const { status, round } = tournament ?? night;
  const hasMovedOn = status !== night.status || round !== night.round;
  const reload = useEffectEvent(onMovedOn);
  useEffect(() => {
    if (hasMovedOn) reload();
  }, [hasMovedOn, status, round]);
  useNewResults(tournament, onMovedOn);
  useAwakeForRounds(tournament);

  return (
    <Panel title={t('night.of', { night: 1, nights: 1, ...night.league })} className={styles.now}>
      <p>{when(night.startsAt)}</p>
      {tournament && !hasEnded(status) && (
        <>
          <Progress tournament={tournament} />
          <OwnRound tournament={tournament} />
          <EntryButton tournament={tournament} returnTo={addresses.league(leagueId)} />
          {status === 'open' && <Note>{t('night.entry')}</Note>}
        </>
      )}
      {tournament ? <ErrorLine error={error} /> : <LoadStatus query={query} />}
      <LinkButton href={addresses.tournament(night.id)}>{t('night.open')}</LinkButton>
    </Panel>
  );
}

function Nights({ league: { nights, firstNight, timeZone } }: { league: League }): ReactNode {
  const t = useText(tournamentMessages);
  // The league's own time of day, read as if it were the viewer's, so that it is written in their language.
  const at = new Date(firstNight).getTime();
  return (
    <Panel title={t('nights')}>
      <Note>
        {t('nights.weekly', { at, zone: zoneName(timeZone) })} {timeZone !== ownTimeZone() && t('nights.ownZone')}
      </Note>
      <Rows>
        {nights.map((night, index) => (
          <li key={night.id}>
            <TournamentListing tournament={night} title={t('night', { night: index + 1 })} />
          </li>
        ))}
      </Rows>
    </Panel>
  );
}
