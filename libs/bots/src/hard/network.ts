import type { Weights } from '@crumbtrail/engine';

/** The evaluation network: it turns each seat's features into its share of the win. */
export class Network {
  readonly units: number;
  /** The hidden layer's weights, one row for each feature. */
  readonly hidden: Float64Array;
  readonly output: Float64Array;
  /** The hidden units, as the last call of `score` left them. */
  readonly activations: Float64Array;

  constructor({ hidden, output }: Weights) {
    this.units = output.length;
    this.hidden = Float64Array.from(hidden.flat());
    this.output = Float64Array.from(output);
    this.activations = new Float64Array(this.units);
  }

  /** A softmax over the seats and "nobody wins", so the shares add up to a little less than 1. */
  shares(features: readonly (readonly number[] | null)[]): number[] {
    const odds = features.map((own) => (own ? Math.exp(Math.min(this.score(own), 300)) : 0));
    const total = odds.reduce((sum, own) => sum + own, 1);
    return odds.map((own) => own / total);
  }

  score(features: readonly number[]): number {
    const { units, hidden, output, activations } = this;
    activations.fill(0);
    for (let index = 0; index < features.length; index++) {
      const feature = features[index] ?? 0;
      if (feature === 0) continue;
      const row = index * units;
      for (let unit = 0; unit < units; unit++)
        activations[unit] = (activations[unit] ?? 0) + feature * (hidden[row + unit] ?? 0);
    }
    let score = 0;
    for (let unit = 0; unit < units; unit++) score += Math.max(0, activations[unit] ?? 0) * (output[unit] ?? 0);
    return score;
  }
}
