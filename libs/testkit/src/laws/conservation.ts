import { type CardId, type Game, itemAt, type Oracle } from '@crumbtrail/engine';
import { assertEqual, type Law, located } from './law';
import { luckAt, MAX_COMMITS } from './random-match';

export const conservation: Law = {
  number: 2,
  title: 'cards are conserved, and every match ends',
  check({ matches }, oracle) {
    for (const match of matches) {
      for (const commit of match) located(commit, () => assertCardsConserved(commit.game, oracle, commit.after));
      const last = itemAt(match, match.length - 1);
      const { game, after } = last;
      located(last, () => {
        if (game.status(after).kind !== 'result') throw new Error(`the match has not ended in ${MAX_COMMITS} commits`);
        assertEqual(game.expire(after, luckAt(last)), [], 'time runs out after the end');
      });
    }
  },
};

export function assertCardsConserved(game: Game, oracle: Oracle, state: unknown): void {
  const surplus = new Map<CardId, number>(game.houseCards.map(({ id, count }) => [id, -count]));
  for (const id of oracle.census(state)) surplus.set(id, (surplus.get(id) ?? 0) + 1);
  for (const [id, extra] of surplus) {
    if (extra !== 0) throw new Error(`the census has ${Math.abs(extra)} "${id}" too ${extra > 0 ? 'many' : 'few'}`);
  }
}
