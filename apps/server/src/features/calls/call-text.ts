import { gameNamed } from '../../platform/games';
import { type Language, listIn } from '../../platform/languages';
import { plainText } from '../webhook/plain-text';
import { CALL_PHRASES } from './call-phrases';
import type { CallState, Who } from './call-states';

interface Site {
  readonly name: string;
  readonly origin: string;
  readonly language: Language;
}

/** A call's message, in Discord's markdown. */
export function callText(state: CallState, { name, origin, language }: Site): string {
  const say = CALL_PHRASES[language];
  const game = gameNamed(state.game).title;
  const link = (phrase: (site: string) => string, path: string): string =>
    `${phrase(plainText(name))}: ${origin}${path}`;
  const rated = (isRanked: boolean): string => (isRanked ? ` ${say.ranked}` : '');

  /** Names first, then how many are not named, then the bots. */
  const company = (who: readonly Who[], more = 0): string => {
    const unnamed = more + who.filter((one) => one === 'somebody').length;
    const bots = who.filter((one) => one === 'bot').length;
    return listIn(language, [
      ...who.flatMap((one) => (typeof one === 'string' ? [] : plainText(one.name))),
      ...(unnamed > 0 ? [say.unnamed(unnamed)] : []),
      ...(bots > 0 ? [say.bots(bots)] : []),
    ]);
  };
  /** For the start of a sentence. A name keeps its own case. */
  const subject = (who: readonly Who[]): string =>
    who.some((one) => typeof one !== 'string')
      ? company(who)
      : company(who).replace(/^./, (first) => first.toUpperCase());

  switch (state.kind) {
    case 'looking': {
      const { who, count, wanted } = state;
      const others = count > 1 ? ` ${say.alsoHere(company(who.slice(1), count - who.length))}` : '';
      const looking = say.looking(subject(who.slice(0, 1)), game, count, wanted);
      return `${looking}${others}${rated(state.ranked)}\n${link(say.join, state.path)}`;
    }
    case 'ready-check':
      return `${say.readyCheck(game)}\n${link(say.watch, state.path)}`;
    case 'over':
      return state.isQueue ? say.queueOver(game) : say.tableOver(game);
    case 'playing':
      return `${say.playing(subject(state.who), game)}${rated(state.ranked)}\n${link(say.watch, state.path)}`;
    case 'result': {
      const winners = state.places.filter(({ won }) => won).map(({ who }) => who);
      if (winners.length === 0) return `${say.nobodyWon(game)}\n${link(say.replay, state.path)}`;
      const result = say.won(subject(winners), game, winners.length);
      const places = state.places.map(({ who, place }) => `${place}. ${company([who])}`).join(', ');
      return `${result}\n${say.places}: ${places}\n${link(say.replay, state.path)}`;
    }
    case 'void':
      return `${say.voided(game)}\n${link(say.replay, state.path)}`;
  }
}
