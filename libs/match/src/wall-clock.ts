/** A smaller step of the wall clock, or a smaller difference between two nodes' clocks, is ignored. */
const STEP_MS = 1000;
const SAMPLE_INTERVAL_MS = 500;
const MAX_STRETCHES = 100;

/** A period with no clock step. `from` and `to` are monotonic times, and adding `offset` gives wall time. */
interface Stretch {
  readonly from: number;
  to: number;
  offset: number;
}

/** Measures the age of stored timestamps. The wall clock can be stepped, so this remembers each step. */
export class WallClock {
  private current: Stretch = { from: -Infinity, to: Infinity, offset: Date.now() - performance.now() };
  /** Newest first. */
  private stretches = [this.current];
  private sampledAt = performance.now();

  constructor() {
    setInterval(() => this.sample(), SAMPLE_INTERVAL_MS).unref();
  }

  /** The milliseconds since a wall time. In doubt it underestimates, so that nothing ends early. */
  since(time: number): number {
    const now = this.sample();
    const stretch = this.stretches.find(
      ({ from, to, offset }) => time - offset >= from && time - offset <= Math.min(to, now) + STEP_MS,
    );
    if (stretch) return Math.max(0, now - (time - stretch.offset));
    // The wall clock has never read this time: it was stepped over, or is in the future.
    return now - (this.stretches.findLast(({ from, offset }) => time - offset < from)?.from ?? now);
  }

  private sample(): number {
    const now = performance.now();
    const offset = Date.now() - now;
    if (Math.abs(offset - this.current.offset) > STEP_MS) {
      // The step came at some moment since the last sample, so both stretches claim all of that time.
      this.current.to = now;
      this.current = { from: this.sampledAt, to: Infinity, offset };
      this.stretches = [this.current, ...this.stretches].slice(0, MAX_STRETCHES);
    }
    this.current.offset = offset;
    this.sampledAt = now;
    return now;
  }
}
