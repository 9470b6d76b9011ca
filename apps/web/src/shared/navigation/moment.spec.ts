import { momentIn, queryFor } from './moment';

it.each([0, 3, 'all', 'spectator'])('reads back a link to the view of %s', (as) => {
  expect(momentIn(queryFor({ seq: 41, as }))).toEqual({ seq: 41, as });
});

it.each(['', '?seq=&as=', '?seq=-1&as=referee', '?seq=1e3&as=1.5'])('reads nothing from "%s"', (query) => {
  expect(momentIn(query)).toEqual({});
});
