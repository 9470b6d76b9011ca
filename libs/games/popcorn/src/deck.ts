import { type CardId, cardOf, type EventBuilder, itemAt, known, pileOf, type Seat } from '@crumbtrail/engine';
import type { PopcornEvent } from './events';
import type { PopcornState } from './state';

export type Builder = EventBuilder<PopcornState, PopcornEvent>;

/** P7: the deck's top card, after a reshuffle if one is needed; null when there is none to be had. */
export function nextCard(builder: Builder): CardId | null {
  if (builder.state.deck.length === 0) {
    const recycled = builder.state.trash.filter((id) => cardOf(builder.state, id).kind !== 'fusion');
    if (recycled.length === 0) return null;
    builder.emit({ type: 'TrashReshuffled', ...pileOf(builder.chance.shuffle('deck', recycled)) });
  }
  return itemAt(known(builder.state.deck.slice(0, 1)), 0);
}

export function draw(builder: Builder, seat: Seat, move: 1 | 2): void {
  const card = nextCard(builder);
  builder.emit(card === null ? { type: 'DrawMissed', seat, move } : { type: 'CardDrawn', seat, card, move });
}
