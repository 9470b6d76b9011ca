import type { Network } from '@crumbtrail/bots/hard';
import { itemAt, range, type Weights } from '@crumbtrail/engine';

export type Features = readonly (readonly number[] | null)[];

/** Gradient descent, by the Adam rule, on the cross-entropy of a network's shares. */
export class Trainer {
  private readonly hidden: Layer;
  private readonly output: Layer;

  constructor(readonly network: Network) {
    this.hidden = new Layer(network.hidden);
    this.output = new Layer(network.output);
  }

  /** Adds this example's gradient, towards `target`. Returns the shares that the network predicts now. */
  addExample(features: Features, target: readonly number[]): number[] {
    const { network } = this;
    const { units, activations } = network;
    const shares = network.shares(features);
    const hiddenErrors = new Float64Array(units);
    for (const [seat, own] of features.entries()) {
      if (!own) continue;
      const error = itemAt(shares, seat) - itemAt(target, seat);
      network.score(own);
      for (let unit = 0; unit < units; unit++) {
        const active = Math.max(0, activations[unit] ?? 0);
        this.output.add(unit, error * active);
        hiddenErrors[unit] = active > 0 ? error * (network.output[unit] ?? 0) : 0;
      }
      own.forEach((feature, index) => {
        if (feature !== 0)
          for (let unit = 0; unit < units; unit++)
            this.hidden.add(index * units + unit, feature * (hiddenErrors[unit] ?? 0));
      });
    }
    return shares;
  }

  step(rate: number): void {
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
  private readonly gradient: Float64Array;
  private readonly momentum: Float64Array;
  private readonly meanSquare: Float64Array;

  constructor(private readonly weights: Float64Array) {
    this.gradient = new Float64Array(weights.length);
    this.momentum = new Float64Array(weights.length);
    this.meanSquare = new Float64Array(weights.length).fill(1);
  }

  add(index: number, gradient: number): void {
    this.gradient[index] = (this.gradient[index] ?? 0) + gradient;
  }

  descend(rate: number): void {
    this.gradient.forEach((gradient, index) => {
      const momentum = (this.momentum[index] = 0.9 * (this.momentum[index] ?? 0) + 0.1 * gradient);
      const meanSquare = (this.meanSquare[index] = 0.995 * (this.meanSquare[index] ?? 0) + 0.005 * gradient ** 2);
      this.weights[index] = (this.weights[index] ?? 0) - (rate * momentum) / (Math.sqrt(meanSquare) + 1e-8);
    });
    this.gradient.fill(0);
  }
}
