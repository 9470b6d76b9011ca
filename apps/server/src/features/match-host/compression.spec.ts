import { compression } from './compression';

it.each([1, 5000])('gives back a text of %i lines from a smaller buffer of its own', (lines) => {
  const text = JSON.stringify(Array.from({ length: lines }, (_, line) => `żółć 🐑 \ud800 ${line} `.repeat(9)));
  const bytes = compression.compress(text);
  expect(compression.expand(bytes)).toBe(text);
  expect(bytes.buffer.byteLength).toBeLessThan(text.length / 2);
});
