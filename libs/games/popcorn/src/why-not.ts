import type { CardId, Seat } from '@crumbtrail/engine';
import { cardOf } from './cards';
import { reactionWith, waysToPlay } from './legal';
import { type Reason, refusalOf } from './refusals';
import type { PopcornState } from './state';

/** Why a card in the hand can be neither played nor thrown now, or null if it can. */
export function whyNot(view: PopcornState, seat: Seat, card: CardId): Reason | null {
  const reaction = reactionWith(view, card);
  const ways = reaction ? [reaction] : waysToPlay(view, seat, card);
  const reasons = ways.map((command) => refusalOf(view, seat, command)?.reason ?? null);
  if (reasons.includes(null)) return null;
  return reasons[0] ?? lackOfChoice(view, card);
}

function lackOfChoice(view: PopcornState, card: CardId): Reason {
  const { effect } = cardOf(view, card);
  return effect === 'top' ? 'needs-flavour' : effect === 'sweep' ? 'empty-slot' : 'not-in-trash';
}
