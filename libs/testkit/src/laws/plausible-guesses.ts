import { fold, type Viewer } from '@crumbtrail/engine';
import { demandEveryCard } from './conservation';
import { at, demandEqual, type Law } from './law';
import { type Commit, luckAt, viewersAt } from './random-match';

export const plausibleGuesses: Law = {
  number: 6,
  title: 'determinize gives a full state that agrees with the view',
  check({ moments }) {
    for (const moment of moments) {
      for (const viewer of viewersAt(moment)) at(moment, () => checkGuess(moment, viewer));
    }
  },
};

function checkGuess(moment: Commit, viewer: Viewer): void {
  const { game, after } = moment;
  const chance = luckAt(moment);
  const view = game.audit.picture(after, viewer);
  const guess = game.determinize(view, chance);
  demandEqual(game.audit.picture(guess, viewer), view, `viewer ${viewer}'s guess contradicts their view`);
  demandEveryCard(game, guess);
  // Bots play on from a guess, so it has to bear that.
  demandEveryCard(game, fold(game, guess, game.expire(guess, chance)));
}
