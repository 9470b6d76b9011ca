import { renderToStaticMarkup } from 'react-dom/server';
import { textFor } from './text';

const t = textFor({ name: 'test', en: { plain: '{who} drew {card}.', bold: '{who} drew <b>{card}</b>. Next!' } }, 'en');

describe('a message', () => {
  it('shows a value as text, whatever it holds', () => {
    const markup = renderToStaticMarkup(t.rich('bold', { who: '<b>{card}</b>', card: "<img src='x'>" }));
    expect(markup).toBe('&lt;b&gt;{card}&lt;/b&gt; drew <b>&lt;img src=&#x27;x&#x27;&gt;</b>. Next!');
  });

  it.each([
    ['plain', 'Hands Off!', 'Ada drew Hands Off!'],
    ['bold', 'Hands Off!', 'Ada drew Hands Off! Next!'],
    ['bold', 'Cheese', 'Ada drew Cheese. Next!'],
  ])('(%s) ends a sentence once after "%s"', (key, card, words) => {
    expect(t(key, { who: 'Ada', card })).toBe(words);
  });
});
