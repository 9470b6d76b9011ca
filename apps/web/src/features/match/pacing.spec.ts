import { tapGuardMs } from './pacing';

it('guards a prompt for 350 ms, and a short one for an eighth of its time', () => {
  expect([null, 6000, 2000].map(tapGuardMs)).toEqual([350, 350, 250]);
});
