import { randomInt } from 'node:crypto';
import { SEATS } from '../../peer';

// The game that every peer runs: play a card, and draw one. The played card goes under the deck.

export const HAND_SIZE = 5;
const CARDS = 80;

export interface Cards {
  hands: number[][];
  deck: number[];
  top: number | null;
}

export function deal(): Cards {
  const deck: number[] = [];
  for (let card = 0; card < CARDS; card++) deck.splice(randomInt(card + 1), 0, card);
  return { hands: Array.from({ length: SEATS }, () => deck.splice(0, HAND_SIZE)), deck, top: null };
}

/** The card that is drawn, or null if the seat does not hold `card`. */
export function play(cards: Cards, seat: number, card: number): number | null {
  const hand = cards.hands[seat] ?? [];
  const slot = hand.indexOf(card);
  if (slot < 0) return null;
  cards.deck.unshift((cards.top = card));
  return (hand[slot] = cards.deck.pop() ?? card);
}
