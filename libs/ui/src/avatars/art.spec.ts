import { AVATARS } from '@crumbtrail/protocol';
import art from './art.json';

it('has a picture of its own for every avatar, and one for nobody', () => {
  expect(Object.keys(art)).toEqual([...AVATARS, 'nobody']);
  expect(new Set(Object.values(art)).size).toBe(AVATARS.length + 1);
});
