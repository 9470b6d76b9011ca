import { type CardId, distinct, itemAt, sum } from '@crumbtrail/engine';
import { Ratio } from './estimates';
import type { Outcome } from './outcome';
import { botIn, type Plan } from './play';

/** Running totals. Add outcomes in the order of their matches, so that even the rounding is repeatable. */
export class Tally {
  matches = 0;
  commands = 0;
  sharedWins = 0;
  unwon = 0;
  withElimination = 0;
  chainEvent = '';
  /** Wins for each of the plan's bots, wherever it sat. */
  readonly wins: number[];
  /** Wins by position, counted from the seat that starts. */
  readonly winsFromStarter: number[];
  readonly endings = new Map<string, number>();
  /** How many matches had each number of chains. */
  readonly lengths = new Map<number, number>();
  readonly meanLength = new Ratio();
  readonly dealtEffects = new Map<CardId, Ratio>();
  readonly usedEffects = new Map<CardId, Ratio>();

  constructor(readonly plan: Plan) {
    this.wins = plan.bots.map(() => 0);
    this.winsFromStarter = plan.bots.map(() => 0);
  }

  add(outcome: Outcome): void {
    const { match, shares, starter, trial } = outcome;
    const seats = shares.length;
    const winners = shares.filter((share) => share > 0).length;
    this.matches += 1;
    this.commands += outcome.commands;
    this.chainEvent = outcome.chainEvent;
    if (winners > 1) this.sharedWins += 1;
    if (winners === 0) this.unwon += 1;
    if (outcome.hasElimination) this.withElimination += 1;
    for (const [seat, share] of shares.entries()) {
      increase(this.wins, botIn(seat, match, seats), share);
      increase(this.winsFromStarter, (seat - starter + seats) % seats, share);
    }
    count(this.endings, outcome.ending);
    count(this.lengths, outcome.chains);
    this.meanLength.add(outcome.chains);
    this.addOpeningHands(outcome);
    if (trial) ratioOf(this.usedEffects, trial.card).add(trial.gain * trial.weight, trial.weight);
  }

  /**
   * Regresses win share on the copies of a card in the opening hand, across one match's seats. A match is one sample.
   */
  private addOpeningHands({ openingHands, shares }: Outcome): void {
    for (const card of distinct(openingHands.flat())) {
      const copies = openingHands.map((hand) => hand.filter((held) => held === card).length);
      const mean = sum(copies) / copies.length;
      const spread = sum(copies.map((held) => (held - mean) ** 2));
      const covariance = sum(copies.map((held, seat) => (held - mean) * itemAt(shares, seat)));
      if (spread > 0) ratioOf(this.dealtEffects, card).add(covariance, spread);
    }
  }
}

function increase(totals: number[], index: number, amount: number): void {
  totals[index] = itemAt(totals, index) + amount;
}

function count<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

function ratioOf(ratios: Map<CardId, Ratio>, card: CardId): Ratio {
  const ratio = ratios.get(card) ?? new Ratio();
  ratios.set(card, ratio);
  return ratio;
}
