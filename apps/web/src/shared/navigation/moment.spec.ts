import { momentIn, queryFor } from './moment';

it.each([0, 3, 'all', 'spectator'])('reads back a link to the view of %s', (as) => {
  expect(momentIn(queryFor({ seq: 41, as }))).toEqual({ seq: 41, as });
});

it('reads back a link to a review, with or without a moment', () => {
  expect(queryFor({ review: true })).toBe('?review=1');
  expect(queryFor({ seq: 0, as: 0, review: false })).toBe('?seq=0&as=0');
  expect(momentIn(queryFor({ seq: 41, as: 0, review: true }))).toEqual({ seq: 41, as: 0, review: true });
});

it.each(['', '?review=0', '?seq=&as=', '?seq=-1&as=referee', '?seq=1e3&as=1.5'])('reads nothing from "%s"', (query) => {
  expect(momentIn(query)).toEqual({});
});
