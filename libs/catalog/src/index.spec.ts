import { range, rulesIdOf } from '@crumbtrail/engine';
import { allRules, findNewestRules, games, rulesOf } from './index';
import { gameIds, loadNewestRules, loadRules } from './lazy';
import { tacticsFor } from './tactics';

it('lists the same games for the server and for the pages', () => {
  expect(gameIds).toEqual(games.map(({ id }) => id));
});

describe.each(games)('$id', (game) => {
  it('is found by name at its newest version', async () => {
    expect(findNewestRules(game.id)).toBe(game);
    expect(await loadNewestRules(game.id)).toBe(game);
  });

  it('keeps every version from the first, in order', () => {
    const versions = allRules.filter(({ id }) => id === game.id).map(({ rulesVersion }) => rulesVersion);
    expect(versions).toEqual(range(game.rulesVersion).map((index) => index + 1));
  });

  it.each([0, game.rulesVersion + 1])('has no version %i', async (rulesVersion) => {
    const match = { game: game.id, rulesVersion };
    expect(() => rulesOf(match)).toThrow(`needs version ${rulesVersion} of the rules of ${game.id}`);
    await expect(loadRules(match)).rejects.toMatchObject({ reason: 'unknown-version' });
  });
});

it.each(allRules)('has version $rulesVersion of $id for the server, the pages and the hard bot', async (rules) => {
  const match = rulesIdOf(rules);
  expect(rulesOf(match)).toBe(rules);
  expect(await loadRules(match)).toBe(rules);
  expect(tacticsFor(match).game).toBe(rules);
});

it.each(['chess', '', 'constructor'])('has no game called "%s"', async (game) => {
  expect(findNewestRules(game)).toBeUndefined();
  expect(() => rulesOf({ game, rulesVersion: 1 })).toThrow('no such game');
  await expect(loadRules({ game, rulesVersion: 1 })).rejects.toMatchObject({ reason: 'unknown-game' });
  await expect(loadNewestRules(game)).rejects.toThrow('There is no game');
});
