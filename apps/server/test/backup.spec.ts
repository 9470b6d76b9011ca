import { readdirSync } from 'node:fs';
import { cleanUp, runCrumbtrail, temporaryFolder } from '@crumbtrail/testkit/services';

afterAll(cleanUp);

describe('the commands', () => {
  it.each([[['backup']], [['reset-password', 'admin', 'a password']]])('take one subject: %j', async (args) =>
    expect((await runCrumbtrail(args, { cwd: temporaryFolder() })).status).toBe(2),
  );

  it.each(['backup', 'reset-password'])('%s makes no database where there is none', async (command) => {
    const cwd = temporaryFolder();
    expect(await runCrumbtrail([command, 'admin'], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('There is no database in'),
    });
    expect(readdirSync(cwd)).toEqual([]);
  });
});
