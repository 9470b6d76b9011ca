const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

/** Draws on one line of a terminal, and writes nothing to a file or a pipe. */
export class ProgressBar {
  private readonly startedAt = performance.now();

  constructor(
    private readonly total: number,
    private readonly output: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
  ) {
    this.show(0);
  }

  show(done: number): void {
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / this.total)).padEnd(BAR_WIDTH, '░');
    const seconds = Math.ceil((((performance.now() - this.startedAt) / done) * (this.total - done)) / 1000);
    const left = seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
    this.draw(`${bar} ${done}/${this.total} matches${done > 0 ? `, ${left} left` : ''}`);
  }

  clear(): void {
    this.draw('');
  }

  private draw(line: string): void {
    if (this.output.isTTY) this.output.write(CLEAR_LINE + line);
  }
}
