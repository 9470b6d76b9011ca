import assert from 'node:assert';
import { fold, isRefusal, itemAt, range, seededChance, seededWords } from '@crumbtrail/engine';
import { median, medianWithRange, table } from '../figures';
import { game } from '../party';
import { SEATS } from '../peer';
import { loadPeers } from '../peer-contender';
import type { Measure } from '../plan';

const STEPS = { own: 300_000, boardgame: 10_000 };

/** The rules alone, on one core: list the legal commands, decide one at random, and fold its events. */
export const rules: Measure = async (_services, plan) => {
  const [own, boardgame] = [randomPlay(), await loadPeers().boardgameReducer()];
  // The first round only warms them up.
  const rounds = range(plan.rounds + 1)
    .map(() => ({ ownUs: timed(own, STEPS.own), boardgameUs: timed(boardgame, STEPS.boardgame) }))
    .slice(1);
  return table(
    `The rules alone, median of ${plan.rounds} rounds`,
    ['', 'CPU µs a step', '× as fast as boardgame.io'],
    [
      [
        game.title,
        median(rounds.map(({ ownUs }) => ownUs)),
        medianWithRange(rounds.map(({ ownUs, boardgameUs }) => boardgameUs / ownUs)),
      ],
      ['boardgame.io’s reducer', median(rounds.map(({ boardgameUs }) => boardgameUs)), 1],
    ],
  );
};

/** Dealing the next match is timed too, but is no step. */
function randomPlay(): (steps: number) => void {
  const [chance, nextWord] = [seededChance(1), seededWords(2)];
  const deal = (): unknown => {
    const blank = game.initial({ seats: SEATS, cards: game.houseCards }, 'referee');
    return fold(game, blank, game.start(blank, chance));
  };
  let state = deal();
  return (steps) => {
    for (let taken = 0; taken < steps;) {
      const status = game.status(state);
      if (status.kind === 'result') {
        state = deal();
        continue;
      }
      const seat = itemAt(status.waiting, 0);
      const legal = game.legal(state, seat);
      const outcome = game.decide(state, seat, itemAt(legal, nextWord() % legal.length), chance);
      assert(!isRefusal(outcome));
      state = fold(game, state, outcome);
      taken++;
    }
  };
}

function timed(take: (steps: number) => void, steps: number): number {
  const before = process.cpuUsage();
  take(steps);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / steps;
}
