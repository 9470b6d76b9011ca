import { gameInfo } from '@crumbtrail/game-ui';
import type { ListedTournament } from '@crumbtrail/protocol';
import { textFor, useText } from '@crumbtrail/ui';
import { tournamentWords } from './messages';

type Titled = Pick<ListedTournament, 'name' | 'game'>;

export interface TournamentWording {
  /** With its number, if it is a league's night. One whose name was removed is named after its game. */
  readonly title: (tournament: Titled & Partial<Pick<ListedTournament, 'league'>>) => string;
  readonly leagueTitle: (league: Titled) => string;
  readonly gameName: (game: string) => string;
  /** A bare number, to one decimal place at most. */
  readonly points: (points: number) => string;
  /** "4:05" under an hour, then "3 h 20 min", then "2 days". */
  readonly countdown: (msLeft: number) => string;
  /** A day and time in the viewer's zone. */
  readonly when: (at: number) => string;
}

export function useTournamentWording(): TournamentWording {
  const t = useText(tournamentWords);
  const gameName = (game: string): string => textFor(gameInfo(game).text, t.locale)('name');
  const leagueTitle = ({ name, game }: Titled): string => name || t('unnamed.league', { game: gameName(game) });
  return {
    gameName,
    leagueTitle,
    title: ({ name, game, league }) =>
      league
        ? t('night', { league: leagueTitle({ name, game }), night: league.night })
        : name || t('unnamed', { game: gameName(game) }),
    points: (points) => t('points', { points }),
    when: (at) => t('when', { at }),
    countdown(msLeft) {
      const seconds = Math.ceil(msLeft / 1000);
      const minutes = Math.floor(seconds / 60);
      const hours = Math.floor(minutes / 60);
      if (hours === 0) return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
      return hours < 48 ? t('hours', { hours, minutes: minutes % 60 }) : t('days', { days: Math.round(hours / 24) });
    },
  };
}
