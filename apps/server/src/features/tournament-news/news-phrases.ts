import type { Language } from '../../platform/languages';

export interface NewsPhrases {
  /** Each of these three is all that a tournament's first message says of how it stands. */
  readonly running: (title: string) => string;
  readonly finished: (title: string) => string;
  readonly cancelled: (title: string) => string;
  readonly won: (who: string, title: string, winners: number) => string;
  readonly wonSeason: (who: string, title: string, winners: number) => string;
  readonly nobodyWon: (title: string) => string;
  /** Each comes before a link. */
  readonly join: (site: string) => string;
  readonly watch: (site: string) => string;
  readonly standings: (site: string) => string;
}

const winsInPolish = (winners: number): string => (winners === 1 ? 'wygrywa' : 'wygrywają');
const wonInPortuguese = (winners: number): string => (winners === 1 ? 'venceu' : 'venceram');

/** As on the pages, no phrase inflects a name or depends on a player's gender. */
export const NEWS_PHRASES: Readonly<Record<Language, NewsPhrases>> = {
  en: {
    running: (title) => `“${title}” has started.`,
    finished: (title) => `“${title}” is over.`,
    cancelled: (title) => `“${title}” was cancelled.`,
    won: (who, title) => `${who} won “${title}”.`,
    wonSeason: (who, title) => `${who} won the season of “${title}”.`,
    nobodyWon: (title) => `“${title}” ended with no winner.`,
    join: (site) => `Watch, or enter for the next round, on ${site}`,
    watch: (site) => `Watch on ${site}`,
    standings: (site) => `Standings and replays on ${site}`,
  },
  pl: {
    running: (title) => `Rozgrywki „${title}” właśnie trwają.`,
    finished: (title) => `Rozgrywki „${title}” dobiegły końca.`,
    cancelled: (title) => `Rozgrywki „${title}” zostały odwołane.`,
    won: (who, title, winners) => `${who} ${winsInPolish(winners)} rozgrywki „${title}”.`,
    wonSeason: (who, title, winners) => `${who} ${winsInPolish(winners)} sezon rozgrywek „${title}”.`,
    nobodyWon: (title) => `Rozgrywki „${title}” kończą się bez zwycięzcy.`,
    join: (site) => `Oglądaj albo dołącz od następnej rundy na stronie ${site}`,
    watch: (site) => `Oglądaj na stronie ${site}`,
    standings: (site) => `Tabela i powtórki na stronie ${site}`,
  },
  pt: {
    running: (title) => `“${title}” começou.`,
    finished: (title) => `“${title}” terminou.`,
    cancelled: (title) => `A competição “${title}” foi cancelada.`,
    won: (who, title, winners) => `${who} ${wonInPortuguese(winners)} “${title}”.`,
    wonSeason: (who, title, winners) => `${who} ${wonInPortuguese(winners)} a temporada de “${title}”.`,
    nobodyWon: (title) => `“${title}” terminou sem vencedor.`,
    join: (site) => `Assista, ou entre para a próxima rodada, em ${site}`,
    watch: (site) => `Assista em ${site}`,
    standings: (site) => `Classificação e replays em ${site}`,
  },
};
