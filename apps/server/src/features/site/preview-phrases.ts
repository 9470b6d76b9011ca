import type { Language } from '../../platform/languages';

export interface Preview {
  /** Null for a page that has only the site's name. */
  readonly title: string | null;
  readonly description: string;
}

export interface PreviewPhrases {
  readonly someone: string;
  readonly bots: (count: number) => string;
  readonly home: string;
  readonly lobby: Preview;
  readonly watch: Preview;
  readonly tournaments: Preview;
  readonly learn: (game: string) => string;
  readonly profile: (name: string) => string;
  /** Each is the same for what is private and what does not exist. */
  readonly unknownTable: Preview;
  readonly unknownMatch: Preview;
  readonly invites: (host: string, game: string) => string;
  readonly tableFor: (game: string) => string;
  /** The start of a sentence, which one of the next five ends. */
  readonly match: (isRated: boolean) => string;
  readonly freeSeats: (free: number, seats: number) => string;
  readonly full: string;
  readonly beingPlayed: string;
  readonly over: string;
  readonly playedOn: (day: Date) => string;
  readonly watchReplay: (how: string) => string;
  readonly moveByMove: string;
  readonly from: (percent: number) => string;
  readonly seenBy: (name: string) => string;
  readonly allHandsOpen: string;
  readonly startsAt: (time: number, timeZone: string) => string;
  readonly inRound: (round: number) => string;
  readonly weekly: (game: string, nights: number) => string;
  readonly nextNight: (time: number, timeZone: string) => string;
  readonly nightIsOn: (night: number) => string;
  /** Each is for a tournament or a league. */
  readonly ended: Readonly<Record<'finished' | 'cancelled', string>>;
}

const dayIn = (locale: string, day: Date): string =>
  day.toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });

/** It names the zone, since a preview is the same for every reader. */
const timeIn = (locale: string, time: number, timeZone: string): string =>
  new Date(time).toLocaleString(locale, {
    ...{ day: 'numeric', month: 'long', year: 'numeric', hour: '2-digit', minute: '2-digit' },
    ...{ timeZone, timeZoneName: 'short' },
  });

/** As on the pages, no phrase inflects a name or depends on a player's gender. */
export const PREVIEW_PHRASES: Readonly<Record<Language, PreviewPhrases>> = {
  en: {
    someone: 'someone',
    bots: (count) => (count === 1 ? 'a bot' : `${count} bots`),
    home: 'Party card games in your browser, with friends or against bots.',
    lobby: {
      title: 'Lobby',
      description: 'See who is here, take a seat at an open table, or queue for a ranked match.',
    },
    watch: { title: 'Watch', description: 'Watch a live match, or a recent one.' },
    tournaments: { title: 'Tournaments', description: 'Enter a tournament or a weekly league, or organise your own.' },
    learn: (game) => `Learn ${game}`,
    profile: (name) => `Ratings and matches of ${name}.`,
    unknownTable: { title: 'A table', description: 'It is private, or it has closed. Open the link to find out.' },
    unknownMatch: { title: 'A replay', description: 'It is private, or there is no such match.' },
    invites: (host, game) => `${host} invites you to ${game}`,
    tableFor: (game) => `A table for ${game}`,
    match: (isRated) => (isRated ? 'A rated match' : 'A friendly match'),
    freeSeats: (free, seats) => `, with ${free} of ${seats} seats free.`,
    full: ', about to start. Every seat is taken.',
    beingPlayed: ', being played now. Come and watch.',
    over: ', now over. See how it ended.',
    playedOn: (day) => `, played on ${dayIn('en-GB', day)}.`,
    watchReplay: (how) => `Watch the replay ${how}.`,
    moveByMove: 'move by move',
    from: (percent) => `from ${percent}% of the way in`,
    seenBy: (name) => `as ${name} saw it`,
    allHandsOpen: 'with all hands open',
    startsAt: (time, zone) => `It starts on ${timeIn('en-GB', time, zone)}.`,
    inRound: (round) => `It has reached round ${round}. Come and watch.`,
    weekly: (game, nights) => `A weekly league of ${game}, over ${nights} nights.`,
    nextNight: (time, zone) => `The next is on ${timeIn('en-GB', time, zone)}.`,
    nightIsOn: (night) => `Night ${night} is being played now.`,
    ended: { finished: 'It is over. See the standings.', cancelled: 'It was cancelled.' },
  },
  pl: {
    someone: 'ktoś',
    bots: (count) => (count === 1 ? 'bot' : `${count} ${count < 5 ? 'boty' : 'botów'}`),
    home: 'Imprezowe gry karciane w przeglądarce, ze znajomymi albo z botami.',
    lobby: {
      title: 'Poczekalnia',
      description: 'Zobacz, kto tu jest, usiądź przy otwartym stole albo zagraj rankingowo.',
    },
    watch: { title: 'Oglądaj', description: 'Obejrzyj partię na żywo albo jedną z ostatnich.' },
    tournaments: {
      title: 'Turnieje',
      description: 'Zapisz się do turnieju lub cotygodniowej ligi albo zorganizuj własne.',
    },
    learn: (game) => `Naucz się gry ${game}`,
    profile: (name) => `Rankingi i partie gracza ${name}.`,
    unknownTable: { title: 'Stół', description: 'Jest prywatny albo już zamknięty. Otwórz link, aby sprawdzić.' },
    unknownMatch: { title: 'Powtórka', description: 'Jest prywatna albo nie ma takiej partii.' },
    invites: (host, game) => `${host} zaprasza do gry ${game}`,
    tableFor: (game) => `Stół do gry ${game}`,
    match: (isRated) => (isRated ? 'Partia rankingowa' : 'Partia towarzyska'),
    freeSeats: (free, seats) => `. Wolne miejsca: ${free} z ${seats}.`,
    full: ' zaraz się zacznie. Wszystkie miejsca są zajęte.',
    beingPlayed: ' właśnie trwa. Można ją oglądać.',
    over: ' już się skończyła. Zobacz wynik.',
    playedOn: (day) => `, rozegrana ${dayIn('pl', day)}.`,
    watchReplay: (how) => `Obejrzyj powtórkę ${how}.`,
    moveByMove: 'ruch po ruchu',
    from: (percent) => `od ${percent}% partii`,
    seenBy: (name) => `tak, jak widzi ją ${name}`,
    allHandsOpen: 'z odkrytymi kartami',
    startsAt: (time, zone) => `Początek: ${timeIn('pl', time, zone)}.`,
    inRound: (round) => `Trwa runda ${round}. Można oglądać.`,
    weekly: (game, nights) => `Cotygodniowa liga gry ${game}. Liczba wieczorów: ${nights}.`,
    nextNight: (time, zone) => `Najbliższy: ${timeIn('pl', time, zone)}.`,
    nightIsOn: (night) => `Właśnie trwa wieczór ${night}.`,
    ended: { finished: 'Rozgrywki zakończone. Zobacz tabelę.', cancelled: 'Rozgrywki odwołane.' },
  },
  pt: {
    someone: 'alguém',
    bots: (count) => (count === 1 ? 'um bot' : `${count} bots`),
    home: 'Jogos de cartas para festas no seu navegador, com a turma ou contra bots.',
    lobby: {
      title: 'Saguão',
      description: 'Veja quem está aqui, sente-se a uma mesa aberta ou entre na fila ranqueada.',
    },
    watch: { title: 'Assistir', description: 'Assista a uma partida ao vivo, ou a uma recente.' },
    tournaments: { title: 'Torneios', description: 'Entre em um torneio ou em uma liga semanal, ou organize os seus.' },
    learn: (game) => `Aprenda ${game}`,
    profile: (name) => `Pontuações e partidas de ${name}.`,
    unknownTable: { title: 'Uma mesa', description: 'Ela é privada, ou já fechou. Abra o link para saber.' },
    unknownMatch: { title: 'Um replay', description: 'Ele é privado, ou essa partida não existe.' },
    invites: (host, game) => `${host} convida você para ${game}`,
    tableFor: (game) => `Uma mesa de ${game}`,
    match: (isRated) => (isRated ? 'Uma partida ranqueada' : 'Uma partida amistosa'),
    freeSeats: (free, seats) => `. Lugares livres: ${free} de ${seats}.`,
    full: ', prestes a começar. Todos os lugares estão ocupados.',
    beingPlayed: ', em andamento. Venha assistir.',
    over: ', já encerrada. Veja como terminou.',
    playedOn: (day) => `, jogada em ${dayIn('pt-BR', day)}.`,
    watchReplay: (how) => `Veja o replay ${how}.`,
    moveByMove: 'lance a lance',
    from: (percent) => `a partir de ${percent}% da partida`,
    seenBy: (name) => `como ${name} viu`,
    allHandsOpen: 'com todas as mãos abertas',
    startsAt: (time, zone) => `Começa em ${timeIn('pt-BR', time, zone)}.`,
    inRound: (round) => `Está na rodada ${round}. Venha assistir.`,
    weekly: (game, nights) => `Uma liga semanal de ${game}, em ${nights} noites.`,
    nextNight: (time, zone) => `A próxima é em ${timeIn('pt-BR', time, zone)}.`,
    nightIsOn: (night) => `A noite ${night} está em andamento.`,
    ended: { finished: 'Já terminou. Veja a classificação.', cancelled: 'A competição foi cancelada.' },
  },
};
