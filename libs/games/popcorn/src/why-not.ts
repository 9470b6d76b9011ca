import { type CardId, cardOf, type Seat } from '@crumbtrail/engine';
import { fusions, reactionWith, waysToPlay } from './legal';
import { type Reason, refusalOf } from './refusals';
import type { PopcornState } from './state';

/** Why a card in the hand, or a fusion, cannot be used now; null if it can. */
export function whyNot(view: PopcornState, seat: Seat, card: CardId): Reason | null {
  const reaction = reactionWith(view, card);
  const ways =
    cardOf(view, card).kind === 'fusion'
      ? fusions(view, seat).filter(({ fusion }) => fusion === card)
      : reaction
        ? [reaction]
        : waysToPlay(view, seat, card);
  const reasons = ways.map((command) => refusalOf(view, seat, command)?.reason ?? null);
  if (reasons.includes(null)) return null;
  return reasons[0] ?? lackOfChoice(view, card);
}

function lackOfChoice(view: PopcornState, card: CardId): Reason {
  const { kind, effect } = cardOf(view, card);
  if (kind === 'fusion') return view.menu.includes(card) ? 'wrong-recipe' : 'not-on-menu';
  return effect === 'top' ? 'needs-flavour' : effect === 'sweep' ? 'empty-slot' : 'not-in-trash';
}
