import { CLOCK_SKEW_LIMIT_MS, LATENESS_LIMIT_MS } from './timing';

/** The wall clock and the monotonic clock drift apart on some systems, by far less than this fraction. */
const DRIFT = 0.001;

/**
 * A prompt's time, counted on the monotonic clock. The published deadline uses the wall clock, which can be stepped.
 */
export class Countdown {
  /** By `performance.now()`. */
  readonly startedAt: number;

  /** `isNews` is for a prompt that another node asked, and that this one has just heard of while following the match. */
  constructor(
    private readonly opensAt: number,
    private closesAt: number,
    isNews: boolean,
  ) {
    const ageMs = Date.now() - opensAt;
    // News that looks old may come from a clock that is behind. It is then out of step, so it is renewed, never expired.
    const skewMs = isNews && ageMs > LATENESS_LIMIT_MS ? CLOCK_SKEW_LIMIT_MS : 0;
    this.startedAt = performance.now() - Math.max(0, ageMs - skewMs);
  }

  /** Moves its end. Returns whether that changed anything. */
  moveTo(closesAt: number): boolean {
    const hasMoved = closesAt !== this.closesAt;
    this.closesAt = closesAt;
    return hasMoved;
  }

  /** Below zero once it has run out. */
  get leftMs(): number {
    return this.startedAt + this.totalMs - performance.now();
  }

  get isOverdue(): boolean {
    return this.leftMs < -LATENESS_LIMIT_MS;
  }

  /** Whether the wall clock has been stepped since the countdown began, so that players see a wrong deadline. */
  get isOutOfStep(): boolean {
    return Math.abs(this.closesAt - Date.now() - this.leftMs) > LATENESS_LIMIT_MS + DRIFT * this.totalMs;
  }

  private get totalMs(): number {
    return this.closesAt - this.opensAt;
  }
}
