import { readdirSync } from 'node:fs';
import { runCrumbtrail, temporaryFolder, unpackFolder } from '@crumbtrail/testkit/services';
import { databaseTests, releases } from './support/releases';

describe.each(releases)('release $version', ({ folder, read, embedded }) => {
  it.each(readdirSync(folder).filter((name) => name.endsWith('.record.json')))('%s holds', async (name) => {
    const result = await runCrumbtrail(['verify', name, '--key', embedded.key], { cwd: folder });
    expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining('The record holds.') });
  });

  describe('its embedded database', () =>
    databaseTests(embedded, () => {
      const data = temporaryFolder();
      unpackFolder(read('embedded.br'), data);
      return { args: ['--data', data] };
    }));
});
