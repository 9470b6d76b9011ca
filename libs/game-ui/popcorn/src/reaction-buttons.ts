import type { CardId } from '@crumbtrail/engine';
import type { CardCommand } from '@crumbtrail/popcorn';

export const REACTION_KEYS = ['v', 'b', 'n', 'm'];
const LONGEST_LABEL = 24;

/**
 * The reactions that get a button, vetoes first. A hand from an uploaded set can hold more than fit. Then a hinted one and
 * one of each type are kept, and the others are thrown from the hand.
 */
export function withButtons(reactions: readonly CardCommand[], pointed?: CardId): CardCommand[] {
  const need = (reaction: CardCommand): number =>
    reaction.card === pointed ? 2 : Number(reactions.find(({ type }) => type === reaction.type) === reaction);
  const kept = reactions.toSorted((a, b) => need(b) - need(a)).slice(0, REACTION_KEYS.length);
  return reactions
    .filter((reaction) => kept.includes(reaction))
    .sort((a, b) => Number(b.type === 'veto') - Number(a.type === 'veto'));
}

export function labelOf(name: string): string {
  const letters = Array.from(name);
  return letters.length > LONGEST_LABEL
    ? `${letters
        .slice(0, LONGEST_LABEL - 1)
        .join('')
        .trimEnd()}…`
    : name;
}
