import type { Network } from '@crumbtrail/bots/hard';
import { itemAt, range, type Weights } from '@crumbtrail/engine';

export type Traits = readonly (readonly number[] | null)[];

/** Gradient descent, by the Adam rule, on the cross-entropy of a network's shares. */
export class Learner {
  private readonly hidden: Layer;
  private readonly output: Layer;

  constructor(readonly network: Network) {
    this.hidden = new Layer(network.hidden);
    this.output = new Layer(network.output);
  }

  /** Notes how the weights should move for these traits to give `target`. Returns the shares that they give now. */
  study(traits: Traits, target: readonly number[]): number[] {
    const { network } = this;
    const { units, activity } = network;
    const shares = network.shares(traits);
    const blame = new Float64Array(units);
    for (const [seat, own] of traits.entries()) {
      if (!own) continue;
      const error = itemAt(shares, seat) - itemAt(target, seat);
      network.score(own);
      for (let unit = 0; unit < units; unit++) {
        const active = Math.max(0, activity[unit] ?? 0);
        this.output.add(unit, error * active);
        blame[unit] = active > 0 ? error * (network.output[unit] ?? 0) : 0;
      }
      own.forEach((trait, index) => {
        if (trait !== 0)
          for (let unit = 0; unit < units; unit++) this.hidden.add(index * units + unit, trait * (blame[unit] ?? 0));
      });
    }
    return shares;
  }

  learn(rate: number): void {
    this.hidden.descend(rate);
    this.output.descend(rate);
  }

  get weights(): Weights {
    const { units, hidden, output } = this.network;
    const rounded = (values: Float64Array): number[] => [...values].map((value) => Number(value.toFixed(3)));
    return {
      hidden: range(hidden.length / units).map((row) => rounded(hidden.subarray(row * units, (row + 1) * units))),
      output: rounded(output),
    };
  }
}

class Layer {
  private readonly slope: Float64Array;
  private readonly momentum: Float64Array;
  private readonly energy: Float64Array;

  constructor(private readonly weights: Float64Array) {
    this.slope = new Float64Array(weights.length);
    this.momentum = new Float64Array(weights.length);
    this.energy = new Float64Array(weights.length).fill(1);
  }

  add(index: number, slope: number): void {
    this.slope[index] = (this.slope[index] ?? 0) + slope;
  }

  descend(rate: number): void {
    this.slope.forEach((slope, index) => {
      const momentum = (this.momentum[index] = 0.9 * (this.momentum[index] ?? 0) + 0.1 * slope);
      const energy = (this.energy[index] = 0.995 * (this.energy[index] ?? 0) + 0.005 * slope ** 2);
      this.weights[index] = (this.weights[index] ?? 0) - (rate * momentum) / (Math.sqrt(energy) + 1e-8);
    });
    this.slope.fill(0);
  }
}
