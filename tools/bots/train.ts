// Fits a game's network to matches played by hunch: `npm run train-bot -- GAME [MATCHES]`. It is seeded, so it repeats.
import { writeFileSync } from 'node:fs';
import { Network, SeededDice } from '@crumbtrail/bots/hard';
import { tacticsFor } from '@crumbtrail/catalog/tactics';
import { type Card, type Dice, fold, itemAt, range, type Setup, type Tactics } from '@crumbtrail/engine';
import { Learner, type Traits } from './learner';

const UNITS = 24;
const MATCHES_A_LESSON = 8;
const FIRST_RATE = 0.006;
/** How much of a position's target comes from what followed, rather than from the network's view of the next one. */
const HINDSIGHT = 0.7;
/** The share of commands that are chosen blindly, so that the network also meets positions that hunches avoid. */
const BLUNDERS = 0.03;
const ODD_SETS = 0.25;

const [gameId = '', matches = '100000'] = process.argv.slice(2);
const { hidden, output } = train(tacticsFor(gameId), Number(matches)).weights;
const rows = hidden.map((row) => `    ${JSON.stringify(row)}`).join(',\n');
writeFileSync(
  `libs/games/${gameId}/src/tactics/weights.json`,
  `{\n  "hidden": [\n${rows}\n  ],\n  "output": ${JSON.stringify(output)}\n}\n`,
);

function train(tactics: Tactics, count: number): Learner {
  const dice = new SeededDice(1);
  const noise = (): number[] => range(UNITS).map(() => 0.4 * (dice.fraction() - 0.5));
  const [example] = itemAt(play(tactics, dice).positions, 0);
  const learner = new Learner(new Network({ hidden: (example ?? []).map(noise), output: noise() }));
  for (let match = 1; match <= count; match++) {
    const { positions, shares } = play(tactics, dice);
    let target = shares;
    for (const traits of positions.reverse()) {
      const judged = learner.study(traits, target);
      target = target.map((share, seat) => HINDSIGHT * share + (1 - HINDSIGHT) * itemAt(judged, seat));
    }
    if (match % MATCHES_A_LESSON === 0) learner.learn(FIRST_RATE * (1 - match / count));
  }
  return learner;
}

function play(tactics: Tactics, dice: Dice): { positions: Traits[]; shares: number[] } {
  const { game } = tactics;
  const setup = setupFor(tactics, dice);
  const blank = game.initial(setup, 'referee');
  const positions: Traits[] = [];
  for (let state = fold(game, blank, game.start(blank, dice)); ;) {
    const status = game.status(state);
    if (status.kind === 'result') {
      const { winners } = status;
      return { positions, shares: range(setup.seats).map((seat) => (winners.includes(seat) ? 1 / winners.length : 0)) };
    }
    if (tactics.isAtRest(state)) positions.push(tactics.traits(state));
    const seat = dice.pick(status.waiting);
    const blind = status.kind === 'move' && dice.fraction() < BLUNDERS ? game.legal(state, seat) : null;
    const command = blind ? itemAt(blind, dice.pick(range(blind.length))) : tactics.hunch(state, seat, dice);
    state = tactics.after(state, seat, command, dice);
  }
}

/** Any number of seats, and now and then a set with other counts and points than the house's. */
function setupFor({ game: { seats, houseCards } }: Tactics, dice: Dice): Setup {
  const varied = (card: Card): Card => ({
    ...card,
    count: card.count + dice.pick([0, 0, 1, 3]),
    ...('points' in card && Number(card.points) > 0 && { points: Number(card.points) + dice.pick([0, 0, 0, 1]) }),
  });
  return {
    seats: dice.pick([...range(seats.max + 1).slice(seats.min), 4]),
    cards: dice.fraction() < ODD_SETS ? houseCards.map(varied) : houseCards,
  };
}
