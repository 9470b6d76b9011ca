import { type CardId, cardOf, itemAt, known, pileOf, type Seat, type Unfolding } from '@crumbtrail/engine';
import type { PopcornEvent } from './events';
import type { PopcornState } from './state';

export type Story = Unfolding<PopcornState, PopcornEvent>;

/** P7: the deck's top card, after a reshuffle if one is needed; null when there is none to be had. */
export function nextCard(story: Story): CardId | null {
  if (story.state.deck.length === 0) {
    const recycled = story.state.trash.filter((id) => cardOf(story.state, id).kind !== 'fusion');
    if (recycled.length === 0) return null;
    story.emit({ type: 'TrashReshuffled', ...pileOf(story.chance.shuffle('deck', recycled)) });
  }
  return itemAt(known(story.state.deck.slice(0, 1)), 0);
}

export function draw(story: Story, seat: Seat, move: 1 | 2): void {
  const card = nextCard(story);
  story.emit(card === null ? { type: 'DrawMissed', seat, move } : { type: 'CardDrawn', seat, card, move });
}
