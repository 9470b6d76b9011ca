import { asFriend, kindCommands } from '@crumbtrail/bots';
import { Observer, race, Rollouts } from '@crumbtrail/bots/hard';
import { best, itemAt, type Seat, sum, type Tagged } from '@crumbtrail/engine';
import { billFor, type HappyHourCommand, type HappyHourState, mealAfter } from '@crumbtrail/happy-hour';
import { bot, type Player, type Turn } from './bot-match';

const STEPS = 300;

/** Each gives the players of two seats. The measure was designed on `team` alone. */
export const STYLES = {
  /** Both search for the most that the two can win together. */
  team: (one, other) => [searchingFor(other, 1), searchingFor(one, 1)],
  /** One searches for the other's win alone, and the other plays honestly. */
  feeder: (_, other) => [searchingFor(other, 0), bot('normal')],
  /** No search and no network: two `normal` bots with a few habits of friendship. */
  friends: (one, other) => [friendOf(other), friendOf(one)],
} satisfies Record<string, (one: Seat, other: Seat) => [Player, Player]>;

/** Searches as `hard` does, for the most of `own` times its share of the win plus its partner's. */
function searchingFor(partner: Seat, own: number): Player {
  return ({ tactics, setup, seat, view, seen, rng }) => {
    const options = tactics.game.legal(view, seat);
    if (options.length === 1) return itemAt(options, 0);
    const drawWorld = new Observer(tactics, setup, seat).see(seen).worlds();
    const rollouts = new Rollouts(tactics);
    const nextWorld = (): ((command: Tagged) => number) => {
      const trial = rollouts.trialIn(drawWorld(rng), seat, rng);
      return (command) => {
        const shares = trial(command);
        return own * itemAt(shares, seat) + itemAt(shares, partner);
      };
    };
    return race(options, nextWorld, () => rollouts.steps / (STEPS * Math.sqrt(options.length)));
  };
}

function friendOf(partner: Seat): Player {
  return (turn) => {
    const { tactics, seat, view, rng } = turn;
    const friends = { tactics, view, seat, partner, chance: rng };
    const meal = tactics.game.id === 'happy-hour' ? mealFor(partner, turn, kindCommands(friends)) : null;
    return asFriend(friends, meal ?? tactics.game.advise(view, seat, rng));
  };
}

/** At a meal with its partner, it orders what gives them the most points for the least harm, and kills neither. */
function mealFor(partner: Seat, { view, seat }: Turn, options: readonly Tagged[]): Tagged | null {
  const state = view as HappyHourState;
  const isOrdering = state.question === 'serve' || state.question === 'answer';
  if (!isOrdering || (state.inviter !== partner && state.guest !== partner) || options.length === 0) return null;
  return best(options, (command) => {
    const meal = mealAfter(state, seat, command as HappyHourCommand);
    const { points, damage, dies } = billFor(meal, partner);
    return dies || billFor(meal, seat).dies ? -100 : points - sum(Object.values(damage));
  });
}
