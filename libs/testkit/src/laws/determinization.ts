import { fold, type Oracle, type Viewer } from '@crumbtrail/engine';
import { assertCardsConserved } from './conservation';
import { assertEqual, type Law, located } from './law';
import { type Commit, luckAt, viewersAt } from './random-match';

export const determinization: Law = {
  number: 6,
  title: 'determinize gives a full state that agrees with the view',
  check({ moments }, oracle) {
    for (const moment of moments) {
      for (const viewer of viewersAt(moment)) located(moment, () => checkGuess(moment, oracle, viewer));
    }
  },
};

function checkGuess(moment: Commit, oracle: Oracle, viewer: Viewer): void {
  const { game, after } = moment;
  const chance = luckAt(moment);
  const view = oracle.viewOf(after, viewer);
  const guess = game.determinize(view, chance);
  assertEqual(oracle.viewOf(guess, viewer), view, `viewer ${viewer}'s guess contradicts their view`);
  assertCardsConserved(game, oracle, guess);
  // Bots play on from a determinized state, so that must work too.
  assertCardsConserved(game, oracle, fold(game, guess, game.expire(guess, chance)));
}
