import { gameNamed } from '../../platform/games';
import { companyIn, linkTo, subjectIn, type Who, type WordedSite } from '../webhook/wording';
import { CALL_PHRASES } from './call-phrases';
import type { CallState } from './call-states';

/** A call's message, in Discord's markdown. */
export function callText(state: CallState, site: WordedSite): string {
  const say = CALL_PHRASES[site.language];
  const game = gameNamed(state.game).title;
  const link = (phrase: (site: string) => string, path: string): string => linkTo(site, phrase, path);
  const rated = (isRanked: boolean): string => (isRanked ? ` ${say.ranked}` : '');
  const company = (who: readonly Who[], more = 0): string => companyIn(site.language, who, more);
  const subject = (who: readonly Who[]): string => subjectIn(site.language, who);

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
