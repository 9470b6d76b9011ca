import type { CardId, Seat } from '@crumbtrail/engine';
import type { PopcornCommand } from '@crumbtrail/popcorn';
import { type Choices, type Draft, stepOf } from './draft';

/** The control that a hint points at next. Empty if there is no hint. */
export interface Pointed {
  readonly button?: 'draw' | 'pass' | 'fuse' | 'confirm' | 'cancel';
  readonly reaction?: CardId;
  readonly card?: Pick<Draft, 'from' | 'card'>;
  readonly target?: Seat;
  readonly slot?: number;
  readonly take?: CardId;
}

const CANCEL: Pointed = { button: 'cancel' };
const CONFIRM: Pointed = { button: 'confirm' };

export function nextTap(command: PopcornCommand | null, draft: Draft | null, choices: Choices): Pointed {
  if (!command) return {};
  // While a card is held, the prompt shows its buttons, so the hint points at Cancel first.
  const inPrompt = (pointed: Pointed): Pointed => (stepOf(choices) ? CANCEL : pointed);

  if (command.type === 'fuse') {
    const { fusion, slots, target } = command;
    if (draft?.card !== fusion) return inPrompt({ button: 'fuse', card: { from: 'menu', card: fusion } });
    if (!draft.slots.every((slot) => slots.includes(slot))) return CANCEL;
    if (choices.slots.size > 0) return { slot: slots.find((slot) => choices.slots.has(slot)) };
    return target === undefined ? CONFIRM : { target };
  }
  if (!('card' in command)) return inPrompt({ button: command.type });

  const { type, card } = command;
  if (type === 'veto' || type === 'counter' || type === 'defend') return inPrompt({ reaction: card });

  const from = type === 'keep' ? 'dig' : 'hand';
  if (draft?.card !== card || draft.from !== from) return { card: { from, card } };
  if (command.type !== 'play' || choices.confirm) return CONFIRM;
  return { target: command.target, slot: command.slot, take: command.take };
}
