import type { Language } from '../../platform/languages';

export interface CallPhrases {
  readonly looking: (who: string, game: string, count: number, wanted: number) => string;
  readonly alsoHere: (who: string) => string;
  readonly ranked: string;
  readonly readyCheck: (game: string) => string;
  readonly queueOver: (game: string) => string;
  readonly tableOver: (game: string) => string;
  /** Always of two or more. */
  readonly playing: (who: string, game: string) => string;
  readonly won: (who: string, game: string, winners: number) => string;
  readonly nobodyWon: (game: string) => string;
  readonly places: string;
  readonly voided: (game: string) => string;
  /** Each comes before a link. */
  readonly join: (site: string) => string;
  readonly watch: (site: string) => string;
  readonly replay: (site: string) => string;
}

/** As on the pages, no phrase inflects a name or depends on a player's gender. */
export const CALL_PHRASES: Readonly<Record<Language, CallPhrases>> = {
  en: {
    looking: (who, game, count, wanted) => `${who} is looking for ${game}, ${count} of ${wanted}.`,
    alsoHere: (who) => `Also here: ${who}.`,
    ranked: 'The match is rated.',
    readyCheck: (game) => `A rated match of ${game} is about to start.`,
    queueOver: (game) => `The search for ${game} is over. Nobody is waiting now.`,
    tableOver: (game) => `The search for ${game} is over. The table is no longer open.`,
    playing: (who, game) => `${who} are playing ${game}.`,
    won: (who, game) => `${who} won ${game}.`,
    nobodyWon: (game) => `A match of ${game} ended with no winner.`,
    places: 'Places',
    voided: (game) => `A match of ${game} was voided by a moderator.`,
    join: (site) => `Join on ${site}`,
    watch: (site) => `Watch on ${site}`,
    replay: (site) => `Replay on ${site}`,
  },
  pl: {
    looking: (who, game, count, wanted) => `${who} szuka chętnych do gry ${game}, ${count} z ${wanted}.`,
    alsoHere: (who) => `Na miejscu także: ${who}.`,
    ranked: 'Partia rankingowa.',
    readyCheck: (game) => `Zaraz zacznie się rankingowa partia gry ${game}.`,
    queueOver: (game) => `Koniec szukania chętnych do gry ${game}. Nikt już nie czeka.`,
    tableOver: (game) => `Koniec szukania chętnych do gry ${game}. Stół nie jest już otwarty.`,
    playing: (who, game) => `${who} grają w ${game}.`,
    won: (who, game, winners) => `${who} ${winners === 1 ? 'wygrywa' : 'wygrywają'} w ${game}.`,
    nobodyWon: (game) => `Partia gry ${game} kończy się bez zwycięzcy.`,
    places: 'Wyniki',
    voided: (game) => `Partia gry ${game} została unieważniona przez moderację.`,
    join: (site) => `Dołącz na stronie ${site}`,
    watch: (site) => `Oglądaj na stronie ${site}`,
    replay: (site) => `Powtórka na stronie ${site}`,
  },
  pt: {
    looking: (who, game, count, wanted) => `${who} procura gente para ${game}, ${count} de ${wanted}.`,
    alsoHere: (who) => `Também aqui: ${who}.`,
    ranked: 'A partida é ranqueada.',
    readyCheck: (game) => `Uma partida ranqueada de ${game} vai começar.`,
    queueOver: (game) => `A busca por ${game} terminou. Ninguém está esperando agora.`,
    tableOver: (game) => `A busca por ${game} terminou. A mesa não está mais aberta.`,
    playing: (who, game) => `${who} estão jogando ${game}.`,
    won: (who, game, winners) => `${who} ${winners === 1 ? 'venceu' : 'venceram'} em ${game}.`,
    nobodyWon: (game) => `Uma partida de ${game} terminou sem vencedor.`,
    places: 'Colocações',
    voided: (game) => `Uma partida de ${game} foi anulada pela moderação.`,
    join: (site) => `Entre em ${site}`,
    watch: (site) => `Assista em ${site}`,
    replay: (site) => `Replay em ${site}`,
  },
};
