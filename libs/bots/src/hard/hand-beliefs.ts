import {
  type Card,
  type CardId,
  type HandTracker,
  itemAt,
  range,
  type Rng,
  type Seat,
  type Setup,
  sum,
} from '@crumbtrail/engine';

/** People bluff and blunder, so no amount of circumstantial evidence rules a card out. */
const LEAST_LIKELIHOOD = 0.04;

/** A card in a hand, which is either known or has a likelihood for each card of the set. */
type Held = CardId | number[];

/** One seat's beliefs about every hand, built only from the events that it saw. */
export class HandBeliefs implements HandTracker {
  /** Each hand's cards, in the order in which they came. */
  private readonly hands: Held[][];
  private readonly cards: readonly Card[];
  private readonly places: ReadonlyMap<CardId, number>;

  constructor({ seats, cards }: Setup) {
    this.hands = range(seats).map(() => []);
    this.cards = cards;
    this.places = new Map(cards.map(({ id }, place) => [id, place]));
  }

  gained(seat: Seat, card: CardId | null): void {
    itemAt(this.hands, seat).push(card ?? this.cards.map(() => 1));
  }

  lost(seat: Seat, card: CardId | null): void {
    const hand = itemAt(this.hands, seat);
    if (card === null) {
      // Any of them may have gone, so what was known is now only likely.
      this.hands[seat] = hand.map((held) => this.doubted(held)).slice(0, -1);
      return;
    }
    const odds = hand.map((held) => this.oddsThat(held, card));
    hand.splice(odds.lastIndexOf(Math.max(...odds)), 1);
  }

  shown(seat: Seat, hand: readonly CardId[]): void {
    this.hands[seat] = [...hand];
  }

  swapped(seat: Seat, other: Seat): void {
    [this.hands[seat], this.hands[other]] = [itemAt(this.hands, other), itemAt(this.hands, seat)];
  }

  weigh(seat: Seat, likelihood: (card: Card) => number): void {
    const unknown = itemAt(this.hands, seat).filter((held) => typeof held !== 'string');
    if (unknown.length === 0) return;
    const factors = this.cards.map(likelihood);
    for (const held of unknown) factors.forEach((factor, place) => (held[place] = factor * (held[place] ?? 0)));
  }

  /** Returns a function that deals the unseen cards to the hands of all but `viewer`, and shuffles the rest. */
  dealer(viewer: Seat | 'spectator', unseen: readonly CardId[]): (rng: Rng) => { hands: CardId[][]; rest: CardId[] } {
    const pool = [...unseen];
    const certain = this.hands.map((hand, seat) => {
      const cards = hand.filter((held) => typeof held === 'string');
      if (seat !== viewer) for (const card of cards) pool.splice(pool.indexOf(card), 1);
      return cards;
    });
    const blanks = this.hands.flatMap((hand, seat) =>
      hand.filter((held) => typeof held !== 'string').map((held) => ({ seat, odds: this.oddsAmong(pool, held) })),
    );
    const indices = range(pool.length);

    return (rng) => {
      const hands = certain.map((cards) => cards.slice());
      const left = indices.slice();
      for (const { seat, odds } of blanks) {
        let place: number;
        do place = Math.floor(rng.fraction() * left.length);
        while (rng.fraction() >= itemAt(odds, itemAt(left, place)));
        itemAt(hands, seat).push(itemAt(pool, itemAt(left, place)));
        left[place] = itemAt(left, left.length - 1);
        left.pop();
      }
      return { hands, rest: rng.shuffle('rest', left).map((index) => itemAt(pool, index)) };
    };
  }

  /** For each card of the pool, scaled so that the likeliest has 1. */
  private oddsAmong(pool: readonly CardId[], held: readonly number[]): number[] {
    const odds = pool.map((card) => this.likelihoodOf(held, card));
    const most = Math.max(...odds, Number.MIN_VALUE);
    return odds.map((value) => Math.max(LEAST_LIKELIHOOD, value / most));
  }

  private oddsThat(held: Held, card: CardId): number {
    if (typeof held === 'string') return held === card ? Infinity : -1;
    const total = sum(this.cards.map(({ count }, place) => count * (held[place] ?? 0)));
    return this.likelihoodOf(held, card) / (total || 1);
  }

  private likelihoodOf(held: readonly number[], card: CardId): number {
    return held[this.places.get(card) ?? -1] ?? 0;
  }

  private doubted(held: Held): number[] {
    return typeof held === 'string' ? this.cards.map(({ id }) => (id === held ? 1 : LEAST_LIKELIHOOD)) : held;
  }
}
