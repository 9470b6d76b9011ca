import { Observer, race, Rollouts } from '@crumbtrail/bots/hard';
import { best, type Gesture, itemAt, type Seat, sum, type Tagged } from '@crumbtrail/engine';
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

/** It rescues its partner whenever it can, and never aims a card at them or stops one of theirs. */
function friendOf(partner: Seat): Player {
  return (turn) => {
    const { tactics, seat, view, rng } = turn;
    const does = (command: Tagged, ...kinds: Gesture['kind'][]): boolean =>
      tactics.gestures(view, command).some((gesture) => gesture.seat === partner && kinds.includes(gesture.kind));
    const kind = tactics.game.legal(view, seat).filter((command) => !does(command, 'target', 'block'));
    const rescue = kind.find((command) => does(command, 'rescue'));
    const usual = tactics.game.advise(view, seat, rng);
    const wanted = rescue ?? (tactics.game.id === 'happy-hour' ? mealFor(partner, turn, kind) : null) ?? usual;
    if (!does(wanted, 'target', 'block') || kind.length === 0) return wanted;
    // The same card at somebody else, if it can go elsewhere.
    const untargeted = (command: Tagged): string => JSON.stringify({ ...command, target: null, friend: null });
    const redirected = kind.filter((command) => untargeted(command) === untargeted(wanted));
    return redirected.length > 0 ? itemAt(redirected, Math.floor(rng.fraction() * redirected.length)) : itemAt(kind, 0);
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
