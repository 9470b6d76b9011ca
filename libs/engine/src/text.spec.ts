import { hasPiledMarks, normalized } from './text';

it('normalises the longest line that anybody may send, with every accent apart', () => {
  expect(normalized('e\u0323\u0302'.repeat(300), 'NFC')).toBe('ệ'.repeat(300));
});

it('does no work on longer text', () => {
  const long = `a${'\u0301\u0316'.repeat(1000)}`;
  expect(normalized(long, 'NFC')).toBe(long);
});

it.each(['Nguyễn'.normalize('NFD'), 'שָּׁלוֹם', 'ที่นี่', 'བསྒྲུབས', '1️⃣ 👨‍👩‍👧‍👦'])('finds no pile of marks in %s', (text) => {
  expect(hasPiledMarks(text)).toBe(false);
});

it.each(['\u0316', '\u0316\u200d', '\u0e49', '\u20dd'])('finds a pile of %j', (mark) => {
  expect(hasPiledMarks(`x${mark.repeat(5)}`)).toBe(true);
});
