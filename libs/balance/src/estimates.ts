/** A figure with its 95% confidence interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959964;
/** With fewer, the normal approximation says little. */
const FEWEST_SAMPLES = 30;

/** Wilson's interval. Split wins vary less than whole ones, so with them it errs on the wide side. */
export function proportion(hits: number, trials: number): Estimate {
  const value = hits / trials;
  const pull = Z ** 2 / trials;
  const centre = (value + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * Math.max(0, value * (1 - value)) + pull ** 2 / 4) / (1 + pull);
  return { value, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

export function scaled({ value, low, high }: Estimate, factor: number): Estimate {
  return { value: value * factor, low: low * factor, high: high * factor };
}

/** Σ top / Σ bottom over independent samples, with the delta method's interval. With bottoms of 1 it is a mean. */
export class Ratio {
  private samples = 0;
  private top = 0;
  private bottom = 0;
  private topSquares = 0;
  private products = 0;
  private bottomSquares = 0;

  add(top: number, bottom = 1): void {
    this.samples += 1;
    this.top += top;
    this.bottom += bottom;
    this.topSquares += top * top;
    this.products += top * bottom;
    this.bottomSquares += bottom * bottom;
  }

  estimate(): Estimate | null {
    if (this.samples < FEWEST_SAMPLES) return null;
    const value = this.top / this.bottom;
    const residuals = Math.max(0, this.topSquares - 2 * value * this.products + value ** 2 * this.bottomSquares);
    const margin = (Z * Math.sqrt((residuals * this.samples) / (this.samples - 1))) / this.bottom;
    return { value, low: value - margin, high: value + margin };
  }
}
