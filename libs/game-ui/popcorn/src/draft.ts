import { type CardId, distinct, type Seat } from '@crumbtrail/engine';
import type { CardCommand, Fuse, PopcornCommand } from '@crumbtrail/popcorn';

/** A card that the player has picked up, and the slots chosen for it so far. */
export interface Draft {
  readonly from: 'hand' | 'menu' | 'dig';
  readonly card: CardId;
  /** Which copy, where a row holds several. */
  readonly index: number;
  readonly slots: readonly number[];
}

/** What a tap leads to: a command to send, or a draft that needs more. */
export type Next = PopcornCommand | Draft;

/** What may be tapped next. All of it is looked up in the legal commands, so no rule is restated here. */
export interface Choices {
  readonly confirm: PopcornCommand | null;
  readonly targets: ReadonlyMap<Seat, Next>;
  readonly slots: ReadonlyMap<number, Next>;
  readonly takes: ReadonlyMap<CardId, Next>;
  /** The slots that a fusion is now certain to use. */
  readonly usedSlots: readonly number[];
}

const NONE: Choices = { confirm: null, targets: new Map(), slots: new Map(), takes: new Map(), usedSlots: [] };

export function isReaction(command: PopcornCommand): command is CardCommand {
  return command.type === 'veto' || command.type === 'counter' || command.type === 'defend';
}

export function commandsWith(card: CardId, legal: readonly PopcornCommand[]): PopcornCommand[] {
  return legal.filter(
    (command) => (command.type === 'fuse' ? command.fusion : 'card' in command && command.card) === card,
  );
}

export function choicesFor(draft: Draft | null, legal: readonly PopcornCommand[]): Choices {
  if (!draft) return NONE;
  const commands = commandsWith(draft.card, legal).filter(
    (command) => (command.type === 'keep') === (draft.from === 'dig'),
  );
  if (draft.from !== 'menu') return lastChoice(commands);

  const fusions = commands.filter(
    (command): command is Fuse => command.type === 'fuse' && draft.slots.every((slot) => command.slots.includes(slot)),
  );
  const slots = distinct(fusions.flatMap((fusion) => fusion.slots));
  const usedSlots = slots.filter((slot) => fusions.every((fusion) => fusion.slots.includes(slot)));
  const open = slots.filter((slot) => !usedSlots.includes(slot));
  if (open.length === 0) return { ...lastChoice(fusions), usedSlots };
  return {
    ...NONE,
    usedSlots,
    slots: new Map(open.map((slot) => [slot, { ...draft, slots: [...draft.slots, slot] }])),
  };
}

/** The choice that the held card still needs. Null if it cannot be played. */
export function stepOf({ confirm, targets, slots, takes }: Choices): 'confirm' | 'target' | 'slot' | 'take' | null {
  if (confirm) return isReaction(confirm) ? null : 'confirm';
  return targets.size > 0 ? 'target' : slots.size > 0 ? 'slot' : takes.size > 0 ? 'take' : null;
}

function lastChoice(commands: readonly PopcornCommand[]): Choices {
  const choices = { targets: new Map<Seat, Next>(), slots: new Map<number, Next>(), takes: new Map<CardId, Next>() };
  for (const command of commands) {
    if ('target' in command && command.target !== undefined) choices.targets.set(command.target, command);
    else if ('slot' in command && command.slot !== undefined) choices.slots.set(command.slot, command);
    else if ('take' in command && command.take !== undefined) choices.takes.set(command.take, command);
    else return { ...NONE, confirm: command };
  }
  return { ...NONE, ...choices };
}
