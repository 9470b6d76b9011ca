import { gameTables } from '@crumbtrail/table-catalog';
import { againstBots, amongBots } from '../viewer/local-matches';
import { beatsOf, LEARNER } from './beats';

describe.each(gameTables.map((table) => [table.game.id, table]))('the guide to %s', (_, table) => {
  const { game } = table;
  const load = async () => {
    const { guide, pictures } = await table.loadLessons();
    return { guide, pictures, match: againstBots(amongBots(game, guide.seats), LEARNER) };
  };

  it('is a whole legal match, which the learner wins alone', async () => {
    const { guide, match } = await load();
    const beats = beatsOf(match, guide);
    expect(beats.flatMap(({ step }) => step ?? [])).toEqual(guide.steps);
    expect(game.status(beats.at(-1).position.state)).toMatchObject({ kind: 'result', winners: [LEARNER] });
  });

  it('gets no favours from the rules', async () => {
    const { guide, match } = await load();
    const steps = guide.steps.toSpliced(1, 1);
    expect(() => beatsOf(match, { ...guide, steps })).toThrow(/breaks rule [PH]\d+/);
  });

  it('comes with five pictures', async () => {
    expect((await load()).pictures).toHaveLength(5);
  });
});
