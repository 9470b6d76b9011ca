import { ProgressBar } from './progress';

function drawnOn(isTTY) {
  const written = [];
  const bar = new ProgressBar(4, { isTTY, write: (text) => written.push(text) });
  bar.show(2);
  bar.clear();
  return written;
}

it('redraws one line at a terminal, and leaves it empty', () => {
  expect(drawnOn(true).map((text) => text.replace('\r\x1b[K', ''))).toEqual([
    expect.stringMatching(/^░{24} 0\/4 matches$/),
    expect.stringMatching(/^█{12}░{12} 2\/4 matches, \d+ s left$/),
    '',
  ]);
});

it('writes nothing to a pipe', () => expect(drawnOn(false)).toEqual([]));
