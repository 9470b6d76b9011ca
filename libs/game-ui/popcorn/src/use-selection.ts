import { handOf, type Seat } from '@crumbtrail/engine';
import { popcorn, type PopcornCommand, type PopcornState } from '@crumbtrail/popcorn';
import type { Controls } from '@crumbtrail/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { type Choices, choicesFor, commandsWith, type Draft, isReaction, type Next } from './draft';
import { nextTap, type Pointed } from './hint-pointer';
import { asIfTurnOf, nextTurnOf, type Premove, premoveOf, stillLegal } from './premove';

export interface CardSelection {
  readonly draft: Draft | null;
  readonly choices: Choices;
  readonly pointed: Pointed;
  /** While it is a rival's turn and the viewer may choose ahead: their view as if their own had come. */
  readonly ahead: PopcornState | null;
  /** The move that will be sent when the viewer's turn comes. */
  readonly premove: PopcornCommand | null;
  /** A reaction is thrown at once. Any other card is picked up, or put down if it already was. */
  readonly tapCard: (card: Omit<Draft, 'slots'>) => void;
  readonly follow: (next: Next) => void;
  readonly cancel: () => void;
}

interface Held {
  /** The turn or the prompt that it was picked up for. It is put down when that is over. */
  readonly occasion: string;
  readonly draft: Draft;
  readonly premove?: Premove;
}

/** Turns taps into commands. During a rival's turn, a move is kept until the viewer's own. */
export function useSelection(
  state: PopcornState,
  seat: Seat | null,
  controls: Controls<PopcornCommand>,
): CardSelection {
  const [held, setHeld] = useState<Held | null>(null);
  const isAhead = seat !== null && controls.takesPremoves && state.turn !== seat && !state.outcome;
  const ahead = isAhead ? asIfTurnOf(seat, state) : null;
  const legal = ahead ? popcorn.legal(ahead, ahead.turn) : controls.legal;

  const prompt = `prompt ${state.promptNumber}`;
  const isBeforeMove = isAhead || (state.turn === seat && state.question === 'move');
  const turn = isBeforeMove ? `turn ${nextTurnOf(seat, state)}` : prompt;
  const isCurrent = held !== null && seat !== null && [prompt, turn].includes(held.occasion);
  const draft = isCurrent ? whereItIsNow(held.draft, state, seat) : null;
  const premove = isCurrent && held.premove ? stillLegal(held.premove, legal, seat, state) : null;

  const cancel = (): void => setHeld(null);
  const hold = (picked: Draft, command: PopcornCommand | null): void =>
    setHeld({
      occasion: commandsWith(picked.card, legal).length > 0 ? turn : prompt,
      draft: picked,
      premove: isAhead && command ? premoveOf(command, seat, state) : undefined,
    });
  const follow = (next: Next): void => {
    if (!('type' in next)) {
      // A fusion has no card in the hand on which to confirm it.
      hold(next, next.from === 'menu' ? choicesFor(next, legal).confirm : null);
    } else if (isAhead && draft) hold(draft, next);
    else controls.act(next);
  };
  const tapCard: CardSelection['tapCard'] = (tapped) => {
    const reaction = commandsWith(tapped.card, [...controls.missed, ...controls.legal]).find(isReaction);
    if (reaction) controls.act(reaction);
    else if (draft?.from === tapped.from && draft.index === tapped.index) cancel();
    else follow({ ...tapped, slots: [] });
  };

  const isDue = premove !== null && !isAhead && !controls.isLocked;
  const sendPremove = useEffectEvent(() => {
    if (premove) controls.act(premove);
    cancel();
  });
  useEffect(() => {
    if (isDue) sendPremove();
  }, [isDue]);

  const choices = choicesFor(premove ? null : draft, legal);
  const pointed = nextTap(controls.hint?.command ?? null, draft, choices);
  return { draft, choices, pointed, ahead, premove, tapCard, follow, cancel };
}

/** A hand shifts as cards are thrown or stolen. Null once the card has left it. */
function whereItIsNow(draft: Draft, state: PopcornState, seat: Seat): Draft | null {
  const hand = handOf(state, seat);
  if (draft.from !== 'hand' || hand[draft.index] === draft.card) return draft;
  return hand.includes(draft.card) ? { ...draft, index: hand.indexOf(draft.card) } : null;
}
