import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, temporaryFolder } from '@crumbtrail/testkit/services';
import { isInstalled } from './install.mjs';

const LOCKED = {
  '': {},
  'node_modules/a': { version: '1.0.0' },
  'node_modules/mac-only': { version: '1.0.0', optional: true },
};

describe('Whether npm start must install', () => {
  afterAll(cleanUp);

  it.each([
    ['nothing is installed, or an install was cut short', null, false],
    ['a package is missing', {}, false],
    ['a package is of another version', { 'node_modules/a': { version: '0.9.0' } }, false],
    ['only another system’s package is missing', { 'node_modules/a': { version: '1.0.0' } }, true],
  ])('when %s', (_, packages, expected) => {
    const folder = temporaryFolder();
    mkdirSync(join(folder, 'node_modules'));
    writeFileSync(join(folder, 'package-lock.json'), JSON.stringify({ packages: LOCKED }));
    if (packages) writeFileSync(join(folder, 'node_modules/.package-lock.json'), JSON.stringify({ packages }));
    expect(isInstalled(folder)).toBe(expected);
  });
});
