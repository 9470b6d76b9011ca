import { LATENESS_LIMIT_MS } from './timing';

/** The wall clock and the monotonic clock drift apart on some systems, by far less than this fraction. */
const DRIFT = 0.001;

/**
 * A prompt's time, counted on the monotonic clock. The published deadline uses the wall clock, which can be stepped.
 */
export class Countdown {
  /** By `performance.now()`. */
  readonly startedAt: number;

  constructor(
    private readonly opensAt: number,
    private closesAt: number,
  ) {
    this.startedAt = performance.now() - Math.max(0, Date.now() - opensAt);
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
