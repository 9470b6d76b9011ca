import { normalized } from './text';

it('normalises the longest line that anybody may send, with every accent apart', () => {
  expect(normalized('e\u0323\u0302'.repeat(300), 'NFC')).toBe('ệ'.repeat(300));
});

it('does no work on longer text', () => {
  const long = `a${'\u0301\u0316'.repeat(1000)}`;
  expect(normalized(long, 'NFC')).toBe(long);
});
