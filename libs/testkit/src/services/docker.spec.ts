import { readFileSync } from 'node:fs';
import { IMAGES } from './docker';

describe('The images that npm test looks for', () => {
  it('include the reaper that this version of Testcontainers would otherwise download', () => {
    expect(readFileSync(require.resolve('testcontainers/build/reaper/reaper'), 'utf8')).toContain(`"${IMAGES.reaper}"`);
  });
});
