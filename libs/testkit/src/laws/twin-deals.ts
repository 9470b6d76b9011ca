import { itemAt, type Viewer } from '@crumbtrail/engine';
import { Dice } from './dice';
import { at, type Law } from './law';
import { Prober } from './probes';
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
  check(sample) {
    const first = itemAt(sample.moments, 0);
    const prober = new Prober(first.game, sample);
    for (const viewer of viewersAt(first)) {
      const secretsKept = sample.moments.flatMap((moment) => at(moment, () => followTwins(moment, viewer, prober)));
      at(first, () => {
        if (secretsKept.length === 0) throw new Error(`no twins differed for viewer ${viewer}, so nothing was proved`);
      });
    }
  },
};

/**
 * Twins from the deal part as soon as a card that differs comes into the open, long before the rare events. So twins are
 * also dealt in mid-match, by filling the blanks of the viewer's picture in two ways.
 */
function followTwins(moment: Commit, viewer: Viewer, prober: Prober): string[] {
  const { game, before, cause, events } = moment;
  const dice = new Dice(seedAt(moment));
  const twins = new Twins(game, viewer, prober, dice);
  if (cause === 'start') {
    for (const share of SHARES_OF_THE_DEAL) twins.follow([before, before], cause, share, COMMITS_FROM_THE_DEAL);
    return [...twins.secretsKept];
  }

  const view = game.audit.picture(before, viewer);
  twins.follow([before, game.determinize(view, dice.chance)], cause, 1, 1);
  // A choice that differs while all that it discloses agrees is a rare deal, so it gets more tries.
  const isRivalsSecret = cause !== 'expiry' && cause.seat !== viewer && game.audit.isSecretChoice(cause.command);
  for (let tries = isRivalsSecret ? DEALS_FOR_A_SECRET_CHOICE : 1; tries > 0; tries--) {
    const [luck, nudgedLuck] = twinLuck(SHARE_IN_MID_MATCH, dice);
    const guesses = [game.determinize(view, luck), game.determinize(view, nudgedLuck)] as const;
    twins.follow(guesses, cause, SHARE_IN_MID_MATCH, COMMITS_IN_MID_MATCH);
    if (events[0] && twins.secretsKept.has(events[0].type)) break;
  }
  return [...twins.secretsKept];
}
