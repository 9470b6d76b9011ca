'use client';

import { gameInfo } from '@crumbtrail/game-ui';
import { hasEnded, type Tournament } from '@crumbtrail/protocol';
import { onPodium } from '@crumbtrail/tournaments';
import { Column, Link, Note, Panel, Panels, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { addresses, idIn } from '../../shared/navigation/addresses';
import { useAddress } from '../../shared/navigation/use-address';
import { useTournament } from '../../shared/tournaments/use-tournament';
import { useTournamentWording } from '../../shared/tournaments/wording';
import { NotLoaded } from '../../shell/Notice';
import { Page } from '../../shell/Page';
import { TournamentControls } from './Controls';
import { EntryButton } from './EntryButton';
import { Heading } from './Heading';
import { tournamentMessages } from './messages';
import { OwnRound } from './OwnRound';
import { Podium } from './Podium';
import { Progress } from './Progress';
import { Replays } from './Replays';
import { RoundTables } from './RoundTables';
import { Share } from './Share';
import styles from './Tournaments.module.css';
import { TournamentStandings } from './TournamentStandings';
import { useAwakeForRounds } from './use-awake-for-rounds';
import { useOwnStanding } from './use-own-place';

export function TournamentScreen(): ReactNode {
  const address = useAddress();
  const { tournament, query, error } = useTournament(address && idIn(address.pathname));
  return tournament ? <Loaded key={tournament.id} {...{ tournament, error }} /> : <NotLoaded query={query} />;
}

function Loaded({ tournament, error }: { tournament: Tournament; error: Error | null }): ReactNode {
  const t = useText(tournamentMessages);
  const wording = useTournamentWording();
  const { id, game, status, startsAt, league } = tournament;
  const title = wording.title(tournament);
  useAwakeForRounds(tournament);

  const heading = (
    <>
      <Heading title={title} format={tournament}>
        {wording.when(startsAt)}
        {' · '}
      </Heading>
      {league && (
        <Link href={addresses.league(league.id)} className={styles.seasonLink}>
          {t(status === 'finished' && league.night === league.nights ? 'season.result' : 'season.link')}
        </Link>
      )}
      <ErrorLine error={error} />
    </>
  );
  const share = <Share kind="tournament" id={id} isOver={hasEnded(status)} />;
  return (
    <Page title={title} game={gameInfo(game)}>
      <Panels heading={heading}>
        <Column>
          {hasEnded(status) ? (
            <Outcome tournament={tournament} />
          ) : (
            <Panel title={t('now')} isTitleHidden className={styles.now}>
              <Progress tournament={tournament} />
              <OwnRound tournament={tournament} />
              <EntryButton tournament={tournament} returnTo={addresses.tournament(id)} />
            </Panel>
          )}
          <TournamentControls tournament={tournament} />
          <RoundTables tournament={tournament} />
          {status === 'open' && share}
        </Column>
        <Column>
          <TournamentStandings tournament={tournament} />
          <Replays tournament={tournament} />
          {status !== 'open' && share}
        </Column>
      </Panels>
    </Page>
  );
}

function Outcome({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText(tournamentMessages);
  const { status, endedBy, standings } = tournament;
  const own = useOwnStanding(tournament);
  if (status === 'cancelled')
    return (
      <Panel title={t('cancelled')} className={styles.now}>
        <p role="status">{t('cancelled.why', { by: endedBy === 'too-few' ? 'few' : (endedBy ?? '') })}</p>
        <OwnRound tournament={tournament} />
        <Link href={addresses.tournaments}>{t('all')}</Link>
      </Panel>
    );
  return (
    <Panel title={t('finished')} className={styles.now}>
      <Podium standings={standings} />
      {own && own.matches > 0 && onPodium(standings).length > 0 && (
        <p>{t.rich('own.final', { rank: own.rank, points: own.points })}</p>
      )}
      {endedBy === 'too-few' && <Note>{t('finished.early')}</Note>}
    </Panel>
  );
}
