import { type CardId, cardOf, handOf, type Refusal, type Seat } from '@crumbtrail/engine';
import { fillsOwnBucket, isReaction, type PopcornCard } from './cards';
import type { Fuse, Play, PopcornCommand } from './commands';
import { bucketOf, hasFreeSlot, isRivalOf, type PopcornState, seatUnderAttack, topOfStack } from './state';

export type Reason =
  | 'match-over'
  | 'not-your-turn'
  | 'no-window'
  | 'not-asked'
  | 'nothing-to-keep'
  | 'within-hand-limit'
  | 'not-in-hand'
  | 'not-dug'
  | 'stalled'
  | 'reaction-only'
  | 'wrong-fields'
  | 'wrong-kind'
  | 'bucket-full'
  | 'needs-flavour'
  | 'empty-slot'
  | 'not-in-trash'
  | 'not-a-rival'
  | 'rival-bucket-full'
  | 'rival-bucket-empty'
  | 'rival-hand-empty'
  | 'not-on-menu'
  | 'wrong-recipe'
  | 'veto-on-veto'
  | 'own-card'
  | 'no-veto'
  | 'wrong-counter'
  | 'not-attacked'
  | 'not-burning';

type MaybeRefusal = Refusal<Reason> | null;

const no = (rule: string, reason: Reason): Refusal<Reason> => ({ rule, reason });

/** Why a command is refused, or null. It reads only what that seat knows, so a refusal gives nothing away. */
export function refusalOf(state: PopcornState, seat: Seat, command: PopcornCommand): MaybeRefusal {
  if (state.outcome) return no('P28', 'match-over');
  const asked = state.waiting.includes(seat) ? state.question : null;

  switch (command.type) {
    case 'draw':
    case 'play':
    case 'fuse':
      if (asked !== 'move') return no('P5', 'not-your-turn');
      if (command.type !== 'play' && command.type !== 'fuse') return null;
      if (state.stalled[seat]) return no('P19', 'stalled');
      return command.type === 'play' ? refusePlay(state, seat, command) : refuseFusion(state, seat, command);
    case 'pass':
    case 'veto':
    case 'counter':
    case 'defend':
      if (state.question !== 'window') return no('P20', 'no-window');
      if (asked !== 'window') return no('P21', 'not-asked');
      return 'card' in command ? refuseReaction(state, seat, command.type, command.card) : null;
    case 'keep':
      if (asked !== 'keep') return no('P14', 'nothing-to-keep');
      return state.dug.includes(command.card) ? null : no('P14', 'not-dug');
    case 'discard':
      if (asked !== 'discard') return no('P6', 'within-hand-limit');
      return handOf(state, seat).includes(command.card) ? null : no('P6', 'not-in-hand');
  }
}

/** The one choice, if any, that playing a card takes. */
export function choiceFor({ kind, effect }: PopcornCard): 'target' | 'slot' | 'take' | null {
  if (kind === 'attack') return 'target';
  if (effect === 'top' || effect === 'sweep') return 'slot';
  return effect === 'salvage' ? 'take' : null;
}

function refusePlay(state: PopcornState, seat: Seat, play: Play): MaybeRefusal {
  if (!handOf(state, seat).includes(play.card)) return no('P5', 'not-in-hand');
  const card = cardOf(state, play.card);
  if (isReaction(card)) return no('P5', 'reaction-only');
  const choice = choiceFor(card);
  const hasItsFields =
    (play.target !== undefined) === (choice === 'target') &&
    (play.slot !== undefined) === (choice === 'slot') &&
    (play.take !== undefined) === (choice === 'take');
  if (!hasItsFields) return no('P5', 'wrong-fields');

  if (fillsOwnBucket(card)) return hasFreeSlot(state, seat) ? null : no('P9', 'bucket-full');
  if (play.target !== undefined) return refuseAttack(state, seat, card, play.target);
  if (play.take !== undefined) {
    const isSalvageable = state.trash.includes(play.take) && cardOf(state, play.take).kind !== 'fusion';
    return isSalvageable ? null : no('P16', 'not-in-trash');
  }
  if (play.slot === undefined) return null;
  const slot = bucketOf(state, seat)[play.slot];
  if (card.effect === 'sweep') return slot ? null : no('P15', 'empty-slot');
  return slot && cardOf(state, slot.card).kind === 'flavour' ? null : no('P10', 'needs-flavour');
}

function refuseAttack(state: PopcornState, seat: Seat, { effect }: PopcornCard, target: Seat): MaybeRefusal {
  const rule = effect === 'burn' ? 'P11' : effect === 'spill' ? 'P12' : 'P13';
  if (!isRivalOf(state, seat, target)) return no(rule, 'not-a-rival');
  if (effect === 'burn') return hasFreeSlot(state, target) ? null : no(rule, 'rival-bucket-full');
  if (effect === 'spill') return bucketOf(state, target).length > 0 ? null : no(rule, 'rival-bucket-empty');
  return handOf(state, target).length > 0 ? null : no(rule, 'rival-hand-empty');
}

function refuseFusion(state: PopcornState, seat: Seat, { fusion, slots, target }: Fuse): MaybeRefusal {
  if (!state.menu.includes(fusion)) return no('P18', 'not-on-menu');
  const { recipe, effect } = cardOf(state, fusion);
  const bucket = bucketOf(state, seat);
  if (slots[0] === slots[1] || !isRecipe(recipe, bucket[slots[0]]?.card, bucket[slots[1]]?.card)) {
    return no('P18', 'wrong-recipe');
  }
  if ((target === undefined) !== (effect === 'scatter')) return no('P19', 'wrong-fields');
  return target === undefined || isRivalOf(state, seat, target) ? null : no('P19', 'not-a-rival');
}

/** P18: in either order. */
export function isRecipe(recipe: readonly CardId[], one: CardId | undefined, other: CardId | undefined): boolean {
  return (recipe[0] === one && recipe[1] === other) || (recipe[0] === other && recipe[1] === one);
}

function refuseReaction(state: PopcornState, seat: Seat, type: PopcornCommand['type'], id: CardId): MaybeRefusal {
  const rule = type === 'veto' ? 'P22' : type === 'counter' ? 'P23' : 'P25';
  if (!handOf(state, seat).includes(id)) return no(rule, 'not-in-hand');
  const card = cardOf(state, id);
  if (card.kind !== (type === 'defend' ? 'defence' : type)) return no(rule, 'wrong-kind');

  if (type === 'veto') {
    if (state.veto) return no(rule, 'veto-on-veto');
    return topOfStack(state).seat === seat ? no(rule, 'own-card') : null;
  }
  if (type === 'counter') {
    if (!state.veto) return no(rule, 'no-veto');
    return card.answers === state.veto.card ? null : no(rule, 'wrong-counter');
  }
  if (seatUnderAttack(state) !== seat) return no(rule, 'not-attacked');
  const isBurning = cardOf(state, topOfStack(state).card).effect === 'burn';
  return card.effect === 'extinguish' && !isBurning ? no(rule, 'not-burning') : null;
}
