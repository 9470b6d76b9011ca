import { Rollouts, SeededRng } from '@crumbtrail/bots/hard';
import { fold, type Game, isRefusal, itemAt, range, type Rng, type Tactics, type Tagged } from '@crumbtrail/engine';
import { meanShares } from './mean-shares';
import { type ReviewedMatch, setupOf, type Step, stepsOf } from './steps';

const REDRAWS = 40;
/** If this many redraws give the same events, the step is taken to have had no luck in it. */
const REDRAWS_TO_TELL = 4;

/**
 * Each seat's luck, as a share of the win: over every deal and draw, how much better what came was than what might have. It
 * averages 0 for any player, however wrong the network is. That would not be so of what is left once losses are taken away.
 */
export function luckIn(tactics: Tactics, match: ReviewedMatch): number[] {
  const { game, horizon } = tactics;
  const [rollouts, rng] = [new Rollouts(tactics), new SeededRng(0)];
  const valueOf = (draw: () => unknown): number[] =>
    meanShares(range(REDRAWS).map(() => rollouts.shares(draw(), rng, horizon)));
  let luck = match.seats.map(() => 0);
  let state = game.initial(setupOf(match), 'referee');
  for (const step of stepsOf(match)) {
    if (step.events.length === 0) continue;
    const [before, after] = [state, (state = fold(game, state, step.events))];
    const outcomes = range(REDRAWS_TO_TELL).map(() => JSON.stringify(redrawn(game, before, step, rng).events));
    if (new Set(outcomes).size === 1) continue;
    const [got, expected] = [
      valueOf(() => game.reshuffle(after, rng)),
      valueOf(() => redrawn(game, before, step, rng).state),
    ];
    luck = luck.map((total, seat) => total + itemAt(got, seat) - itemAt(expected, seat));
  }
  return luck;
}

/** The same cause, with the piles in another order and other luck. */
function redrawn(game: Game, before: unknown, { cause }: Step, rng: Rng): { events: Tagged[]; state: unknown } {
  const from = cause.kind === 'start' ? before : game.reshuffle(before, rng);
  const events =
    cause.kind === 'command'
      ? game.decide(from, cause.seat, game.parseCommand(cause.command) ?? cause.command, rng)
      : game[cause.kind === 'start' ? 'start' : 'expire'](from, rng);
  if (isRefusal(events)) throw new Error(`${events.rule} refuses a recorded command`);
  return { events, state: fold(game, from, events) };
}
