import type { Weights } from '@crumbtrail/engine';

/** Turns the seats' traits into their shares of the win. */
export class Network {
  readonly units: number;
  /** Trait by trait. */
  readonly hidden: Float64Array;
  readonly output: Float64Array;
  /** The hidden units, as the last call of `score` left them. */
  readonly activity: Float64Array;

  constructor({ hidden, output }: Weights) {
    this.units = output.length;
    this.hidden = Float64Array.from(hidden.flat());
    this.output = Float64Array.from(output);
    this.activity = new Float64Array(this.units);
  }

  /** They add up to a little less than 1, since a match may have no winner. */
  shares(traits: readonly (readonly number[] | null)[]): number[] {
    const claims = traits.map((own) => (own ? Math.exp(Math.min(this.score(own), 300)) : 0));
    const total = claims.reduce((sum, claim) => sum + claim, 1);
    return claims.map((claim) => claim / total);
  }

  score(traits: readonly number[]): number {
    const { units, hidden, output, activity } = this;
    activity.fill(0);
    for (let index = 0; index < traits.length; index++) {
      const trait = traits[index] ?? 0;
      if (trait === 0) continue;
      const row = index * units;
      for (let unit = 0; unit < units; unit++)
        activity[unit] = (activity[unit] ?? 0) + trait * (hidden[row + unit] ?? 0);
    }
    let score = 0;
    for (let unit = 0; unit < units; unit++) score += Math.max(0, activity[unit] ?? 0) * (output[unit] ?? 0);
    return score;
  }
}
