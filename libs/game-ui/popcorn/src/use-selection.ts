import type { PopcornCommand } from '@crumbtrail/popcorn';
import type { Controls } from '@crumbtrail/ui';
import { useState } from 'react';
import { type Choices, choicesFor, commandsWith, type Draft, isReaction, type Next } from './draft';
import { nextTap, type Pointed } from './hint-pointer';

export interface CardSelection {
  readonly draft: Draft | null;
  readonly choices: Choices;
  readonly pointed: Pointed;
  /** A reaction is thrown at once. Any other card is picked up, or put down if it already was. */
  readonly tapCard: (card: Omit<Draft, 'slots'>) => void;
  readonly follow: (next: Next) => void;
  readonly cancel: () => void;
}

/** Turns taps into commands. Whatever is picked up is put down when the question changes. */
export function useSelection(promptNumber: number, controls: Controls<PopcornCommand>): CardSelection {
  const [held, setHeld] = useState<{ promptNumber: number; draft: Draft } | null>(null);
  const draft = held?.promptNumber === promptNumber ? held.draft : null;
  const cancel = (): void => setHeld(null);
  const follow = (next: Next): void => {
    if ('type' in next) controls.act(next);
    else setHeld({ promptNumber, draft: next });
  };
  const tapCard: CardSelection['tapCard'] = (tapped) => {
    const reaction = commandsWith(tapped.card, [...controls.missed, ...controls.legal]).find(isReaction);
    const isHeld = draft?.from === tapped.from && draft.index === tapped.index;
    if (isHeld && !reaction) cancel();
    else follow(reaction ?? { ...tapped, slots: [] });
  };
  const choices = choicesFor(draft, controls.legal);
  const pointed = nextTap(controls.hint?.command ?? null, draft, choices);
  return { draft, choices, pointed, tapCard, follow, cancel };
}
