import { withButtons } from './reaction-buttons';

const vetoes = ['a', 'b', 'c', 'd', 'e'].map((card) => ({ type: 'veto', card }));
const defence = { type: 'defend', card: 'z' };
const cardsOf = (reactions) => reactions.map(({ card }) => card).join('');

it('gives each of a few reactions a button, vetoes first', () => {
  expect(cardsOf(withButtons([defence, ...vetoes.slice(0, 2)], 'b'))).toBe('abz');
});

it('keeps a defence and a hinted card among too many vetoes', () => {
  expect(cardsOf(withButtons([...vetoes, defence]))).toBe('abcz');
  expect(cardsOf(withButtons([...vetoes, defence], 'e'))).toBe('abez');
});
