import { withinCaps } from './news-caps';

const NOW = 1e12;
const chosen = (candidates, earlier, agoMs, most) =>
  withinCaps(
    [...candidates].map((organiserId) => ({ organiserId })),
    [...earlier].map((organiserId) => ({ organiserId, openedAt: NOW - agoMs })),
    most,
    NOW,
  )
    .map(({ organiserId }) => organiserId)
    .join('');

it('takes three an hour from each organiser, whose others use up none of the site’s room', () => {
  expect(chosen('aaaabcd', 'a', 59 * 60_000, 5)).toBe('aabc');
  expect(chosen('aaaabcd', 'aaa', 61 * 60_000, 5)).toBe('aaabc');
});
