import { Observer, Rollouts, SeededRng, sharesOf } from '@crumbtrail/bots/hard';
import { fold, itemAt, range, type Rng, type Setup, sum, type Tactics, type Tagged } from '@crumbtrail/engine';
import { isGameEvent } from '@crumbtrail/protocol';
import { meanShares } from './mean-shares';
import { type ReviewedMatch, setupOf, stepsOf } from './steps';

/** Every seat's share of the win after the event `seq`. What they lack of 1 is the chance that nobody wins. */
export interface Chances {
  readonly seq: number;
  readonly shares: readonly number[];
}

const WORLDS = { open: 50, hidden: 200 };
/**
 * With all hands known the rollout policy nearly always finds the same line, and would call it certain. So it slips now and
 * then, and two worlds in five ask the network at once.
 */
const HORIZONS = [1, 1, 3, 3, 3];
const SLIP_RATE = 0.15;

/** With all hands known, but not the order of any pile: at the start of each chain, and at the result. */
export function chancesIn(tactics: Tactics, match: ReviewedMatch): Chances[] {
  const { game } = tactics;
  const rollouts = new Rollouts(tactics, SLIP_RATE);
  const chances: Chances[] = [];
  let state = game.initial(setupOf(match), 'referee');
  for (const { events } of stepsOf(match)) {
    const now = (state = fold(game, state, events));
    for (const { seq } of events.filter((event) => game.opensChain(event)))
      chances.push({ seq, shares: estimate(rollouts, WORLDS.open, (rng) => game.reshuffle(now, rng)) });
  }
  const status = game.status(state);
  if (status.kind === 'result') chances.push({ seq: match.events.length, shares: sharesOf(status) });
  return chances;
}

/** The shares as a spectator would put them. `events` must hold the deal, and any secret in them is ignored. */
export function publicChances(tactics: Tactics, setup: Setup, events: readonly Tagged[]): number[] {
  const observer = new Observer(tactics, setup, 'spectator').see(events.filter(isGameEvent));
  const status = tactics.game.status(observer.view);
  if (status.kind === 'result') return sharesOf(status);
  const shares = estimate(new Rollouts(tactics, SLIP_RATE), WORLDS.hidden, observer.worlds());
  const sharpened = shares.map((share) => share ** tactics.publicSharpness);
  return sharpened.map((share) => (share * sum(shares)) / (sum(sharpened) || 1));
}

function estimate(rollouts: Rollouts, worlds: number, drawWorld: (rng: Rng) => unknown): number[] {
  const rng = new SeededRng(0);
  const horizonOf = (world: number): number => itemAt(HORIZONS, world % HORIZONS.length);
  return meanShares(range(worlds).map((world) => rollouts.shares(drawWorld(rng), rng, horizonOf(world))));
}
