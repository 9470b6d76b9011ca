import { gameInfos } from '@crumbtrail/game-ui';
import { withUi } from './match-with-ui';

const [info] = gameInfos;
const versions = [{ rulesVersion: 1 }, { rulesVersion: 2 }];

beforeAll(() => jest.spyOn(info, 'load').mockResolvedValue({ versions }));

it.each(versions)('gives a match of version $rulesVersion those rules, whichever are the newest', async (rules) => {
  expect((await withUi({ game: info.id, rulesVersion: rules.rulesVersion })).rules).toBe(rules);
});

it('refuses a match whose rules are newer than the page', async () => {
  await expect(withUi({ game: info.id, rulesVersion: 3 })).rejects.toThrow('older than version 3');
});
