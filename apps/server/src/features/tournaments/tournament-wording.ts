import type { ListedTournament } from '@crumbtrail/protocol';
import { gameNamed } from '../../platform/games';
import type { Language } from '../../platform/languages';

// How the calendar, the webhook and links' previews refer to a tournament or a league.

interface Phrases {
  /** These two stand in for a name that has been removed. */
  readonly tournament: (game: string) => string;
  readonly league: (game: string) => string;
  readonly night: (night: number, nights: number) => string;
  readonly rounds: (count: number) => string;
  readonly rated: string;
}

const PHRASES: Readonly<Record<Language, Phrases>> = {
  en: {
    tournament: (game) => `${game} tournament`,
    league: (game) => `${game} league`,
    night: (night, nights) => `night ${night} of ${nights}`,
    rounds: (count) => (count === 1 ? '1 round' : `${count} rounds`),
    rated: 'rated',
  },
  pl: {
    tournament: (game) => `Turniej gry ${game}`,
    league: (game) => `Liga gry ${game}`,
    night: (night, nights) => `wieczór ${night} z ${nights}`,
    rounds: (count) => `${count} ${count === 1 ? 'runda' : count < 5 ? 'rundy' : 'rund'}`,
    rated: 'partie rankingowe',
  },
  pt: {
    tournament: (game) => `Torneio de ${game}`,
    league: (game) => `Liga de ${game}`,
    night: (night, nights) => `noite ${night} de ${nights}`,
    rounds: (count) => (count === 1 ? '1 rodada' : `${count} rodadas`),
    rated: 'partidas ranqueadas',
  },
};

type Named = Pick<ListedTournament, 'name' | 'game'>;

/** It holds a user's text, as does a tournament's. */
export function leagueTitle({ name, game }: Named, language: Language): string {
  return name || PHRASES[language].league(gameNamed(game).title);
}

export function tournamentTitle(tournament: Named & Pick<ListedTournament, 'league'>, language: Language): string {
  const [{ name, game, league }, say] = [tournament, PHRASES[language]];
  if (league) return `${leagueTitle(tournament, language)}, ${say.night(league.night, league.nights)}`;
  return name || say.tournament(gameNamed(game).title);
}

/** The game, the number of rounds, and whether it is rated. */
export function formatSentence(
  { game, rounds, rated }: Pick<ListedTournament, 'game' | 'rounds' | 'rated'>,
  language: Language,
): string {
  const say = PHRASES[language];
  return `${[gameNamed(game).title, say.rounds(rounds), ...(rated ? [say.rated] : [])].join(', ')}.`;
}
