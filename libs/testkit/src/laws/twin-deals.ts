import { itemAt, type Oracle, type Viewer } from '@crumbtrail/engine';
import { CommandFuzzer } from './command-fuzzer';
import { type Law, located } from './law';
import { Random } from './random';
import { type Commit, seedAt, viewersAt } from './random-match';
import { twinLuck } from './twin-luck';
import { Twins } from './twins';

/** Twins that differ little stay twins for long, and those that differ much show a leak sooner. */
const SHARES_OF_THE_DEAL = [0.05, 0.15, 1];
const SHARE_IN_MID_MATCH = 0.3;
const COMMITS_FROM_THE_DEAL = 12;
const COMMITS_IN_MID_MATCH = 2;
const DEALS_FOR_A_SECRET_CHOICE = 16;

export const twinDeals: Law = {
  number: 5,
  title: 'twin deals, which differ only in secrets, give a viewer the same events, view and refusals',
  check(sample, oracle) {
    const first = itemAt(sample.moments, 0);
    const fuzzer = new CommandFuzzer(first.game, oracle, sample);
    for (const viewer of viewersAt(first)) {
      const secretsKept = sample.moments.flatMap((moment) =>
        located(moment, () => followTwins(moment, oracle, viewer, fuzzer)),
      );
      located(first, () => {
        if (secretsKept.length === 0) throw new Error(`no twins differed for viewer ${viewer}, so nothing was proved`);
      });
    }
  },
};

/**
 * Twins from the deal diverge as soon as a differing card is shown, long before the rare events. So twins are also made
 * in mid-match, by determinizing the viewer's view in two ways.
 */
function followTwins(moment: Commit, oracle: Oracle, viewer: Viewer, fuzzer: CommandFuzzer): string[] {
  const { game, before, cause, events } = moment;
  const random = new Random(seedAt(moment));
  const twins = new Twins(game, oracle, viewer, fuzzer, random);
  if (cause === 'start') {
    for (const share of SHARES_OF_THE_DEAL) twins.follow([before, before], cause, share, COMMITS_FROM_THE_DEAL);
    return [...twins.secretsKept];
  }

  const view = oracle.viewOf(before, viewer);
  twins.follow([before, game.determinize(view, random.chance)], cause, 1, 1);
  // A choice that differs while all that it discloses agrees is a rare deal, so it gets more tries.
  const isRivalsSecret = cause !== 'expiry' && cause.seat !== viewer && oracle.isSecretChoice(cause.command);
  for (let tries = isRivalsSecret ? DEALS_FOR_A_SECRET_CHOICE : 1; tries > 0; tries--) {
    const [luck, nudgedLuck] = twinLuck(SHARE_IN_MID_MATCH, random);
    const guesses = [game.determinize(view, luck), game.determinize(view, nudgedLuck)] as const;
    twins.follow(guesses, cause, SHARE_IN_MID_MATCH, COMMITS_IN_MID_MATCH);
    if (events[0] && twins.secretsKept.has(events[0].type)) break;
  }
  return [...twins.secretsKept];
}
