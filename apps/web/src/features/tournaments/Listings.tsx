import { gameInfo } from '@crumbtrail/game-ui';
import type { ListedLeague, ListedTournament } from '@crumbtrail/protocol';
import { Icon, Link, RowText, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { useTournamentWording } from '../../shared/tournaments/wording';
import styles from './Listings.module.css';
import { tournamentMessages } from './messages';

/** `title` takes the place of its own, in a list of one league's nights. */
export function TournamentListing({ tournament, title }: { tournament: ListedTournament; title?: string }): ReactNode {
  const t = useText(tournamentMessages);
  const wording = useTournamentWording();
  const { id, game, status, round, rounds, entrants, startsAt, rated } = tournament;
  const state = t(`listing.${status}`, { when: wording.when(startsAt), round, rounds, entrants });
  return (
    <Listing
      href={addresses.tournament(id)}
      game={game}
      title={title ?? wording.title(tournament)}
      facts={title ? [state] : [state, t('game', { game: wording.gameName(game), rated: String(rated) })]}
      isLive={status === 'running'}
    />
  );
}

export function LeagueListing({ league }: { league: ListedLeague }): ReactNode {
  const t = useText(tournamentMessages);
  const wording = useTournamentWording();
  const { id, game, next, nightCount: nights, rated } = league;
  const state = next
    ? `${t('night.of', { night: next.league?.night ?? 1, nights })} · ${wording.when(next.startsAt)}`
    : t('nights.count', { nights });
  return (
    <Listing
      href={addresses.league(id)}
      game={game}
      title={wording.leagueTitle(league)}
      facts={[state, t('game', { game: wording.gameName(game), rated: String(rated) })]}
      isLive={next?.status === 'running'}
    />
  );
}

interface ListingProps {
  readonly href: string;
  readonly game: string;
  readonly title: string;
  readonly facts: readonly string[];
  readonly isLive: boolean;
}

/** The whole row is the link, so a long name has the room that a button would take. */
function Listing({ href, game, title, facts, isLive }: ListingProps): ReactNode {
  const t = useText(tournamentMessages);
  return (
    <div className={styles.listing}>
      <Icon name={gameInfo(game).icon} />
      <RowText
        title={<Link href={href}>{title}</Link>}
        detail={facts.map((fact) => (
          <span key={fact}>{fact} </span>
        ))}
      />
      {isLive && <mark>{t('live')}</mark>}
    </div>
  );
}
