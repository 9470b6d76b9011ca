import { gameInfos } from '@crumbtrail/game-ui';
import { LEARNER, loadGuide, positionsOf } from './guide-positions';

describe.each(gameInfos.map((game) => [game.id, game]))('the guide to %s', (_, game) => {
  const load = async () => {
    const { match, lessons } = await loadGuide(game);
    return { match, ...lessons };
  };

  it('is a whole legal match, which the learner wins alone', async () => {
    const { guide, match } = await load();
    const positions = positionsOf(match, guide);
    expect(positions.flatMap(({ step }) => step ?? [])).toEqual(guide.steps);
    expect(match.rules.status(positions.at(-1).position.state)).toMatchObject({ kind: 'result', winners: [LEARNER] });
  });

  it('gets no favours from the rules', async () => {
    const { guide, match } = await load();
    const steps = guide.steps.toSpliced(1, 1);
    expect(() => positionsOf(match, { ...guide, steps })).toThrow(/breaks rule [PH]\d+/);
  });

  it('comes with five pictures', async () => {
    expect((await load()).pictures).toHaveLength(5);
  });
});
