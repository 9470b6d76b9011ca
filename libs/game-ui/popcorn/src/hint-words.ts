import { bucketOf, type PopcornCommand } from '@crumbtrail/popcorn';
import type { Phrase, Situation } from './question-words';

/** A hint in full words, so that it can be followed without seeing the pointer. */
export function hintWords(command: PopcornCommand, { state, wording, words }: Situation): Phrase {
  const target = 'target' in command && command.target !== undefined ? wording.name(command.target) : null;
  if (command.type === 'fuse') {
    const card = words.name(command.fusion);
    return target === null ? ['hint.fuse', { card }] : ['hint.fuseAt', { card, target }];
  }
  if (!('card' in command)) return [`hint.${command.type}`];

  const card = words.name(command.card);
  if (command.type === 'keep' || command.type === 'discard') return [`hint.${command.type}`, { card }];
  if (command.type !== 'play') return ['hint.throw', { card }];
  if (target !== null) return ['hint.playAt', { card, target }];
  if (command.take !== undefined) return ['hint.take', { card, other: words.name(command.take) }];
  const slot = command.slot === undefined ? undefined : bucketOf(state, state.turn)[command.slot];
  return slot ? ['hint.playOn', { card, other: words.name(slot.card) }] : ['hint.play', { card }];
}
