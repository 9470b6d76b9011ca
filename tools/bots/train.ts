// Trains a game's network on rollout self-play: `npm run train-bot -- GAME [MATCHES]`. It is seeded, so it repeats.
import { writeFileSync } from 'node:fs';
import { Network, SeededRng } from '@crumbtrail/bots/hard';
import { findNewestRules } from '@crumbtrail/catalog';
import { tacticsFor } from '@crumbtrail/catalog/tactics';
import { type Card, fold, itemAt, range, type Rng, rulesIdOf, type Setup, type Tactics } from '@crumbtrail/engine';
import { type Features, Trainer } from './trainer';

const UNITS = 24;
const BATCH_MATCHES = 8;
const FIRST_RATE = 0.006;
/** The λ of TD(λ): how much of a target comes from later play, rather than from the estimate for the next position. */
const LAMBDA = 0.7;
/** The fraction of moves chosen at random, so that the network also meets positions that the rollout policy avoids. */
const EXPLORATION = 0.03;
const VARIED_SETS = 0.25;

const [gameId = '', matches = '100000'] = process.argv.slice(2);
const newest = findNewestRules(gameId);
if (!newest) throw new RangeError(`There is no game "${gameId}"`);
const { hidden, output } = train(tacticsFor(rulesIdOf(newest)), Number(matches)).weights;
const rows = hidden.map((row) => `    ${JSON.stringify(row)}`).join(',\n');
writeFileSync(
  `libs/games/${gameId}/src/tactics/weights.json`,
  `{\n  "hidden": [\n${rows}\n  ],\n  "output": ${JSON.stringify(output)}\n}\n`,
);

function train(tactics: Tactics, count: number): Trainer {
  const rng = new SeededRng(1);
  const noise = (): number[] => range(UNITS).map(() => 0.4 * (rng.fraction() - 0.5));
  const [example] = itemAt(play(tactics, rng).positions, 0);
  const trainer = new Trainer(new Network({ hidden: (example ?? []).map(noise), output: noise() }));
  for (let match = 1; match <= count; match++) {
    const { positions, shares } = play(tactics, rng);
    let target = shares;
    for (const features of positions.reverse()) {
      const predicted = trainer.addExample(features, target);
      target = target.map((share, seat) => LAMBDA * share + (1 - LAMBDA) * itemAt(predicted, seat));
    }
    if (match % BATCH_MATCHES === 0) trainer.step(FIRST_RATE * (1 - match / count));
  }
  return trainer;
}

function play(tactics: Tactics, rng: Rng): { positions: Features[]; shares: number[] } {
  const { game } = tactics;
  const setup = setupFor(tactics, rng);
  const blank = game.initial(setup, 'referee');
  const positions: Features[] = [];
  for (let state = fold(game, blank, game.start(blank, rng)); ;) {
    const status = game.status(state);
    if (status.kind === 'result') {
      const { winners } = status;
      return { positions, shares: range(setup.seats).map((seat) => (winners.includes(seat) ? 1 / winners.length : 0)) };
    }
    if (tactics.isQuiescent(state)) positions.push(tactics.features(state));
    const seat = rng.pick(status.waiting);
    const blind = status.kind === 'move' && rng.fraction() < EXPLORATION ? game.legal(state, seat) : null;
    const command = blind ? itemAt(blind, rng.pick(range(blind.length))) : tactics.rolloutMove(state, seat, rng);
    state = tactics.stateAfter(state, seat, command, rng);
  }
}

/** Any number of seats, and now and then a set with other counts and points than the house's. */
function setupFor({ game: { seats, houseCards } }: Tactics, rng: Rng): Setup {
  const varied = (card: Card): Card => ({
    ...card,
    count: card.count + rng.pick([0, 0, 1, 3]),
    ...('points' in card && Number(card.points) > 0 && { points: Number(card.points) + rng.pick([0, 0, 0, 1]) }),
  });
  return {
    seats: rng.pick([...range(seats.max + 1).slice(seats.min), 4]),
    cards: rng.fraction() < VARIED_SETS ? houseCards.map(varied) : houseCards,
  };
}
