import { waitFor } from '@crumbtrail/testkit/services';
import { accounts, resultOf } from '../ranked/support';
import { playToTheEnd } from '../support/autoplay';
import { startMatch } from '../support/matches';
import { expectProblem } from '../support/visitor';

const NONE = { matches: 0, ahead: 0, behind: 0, level: 0 };

export function headToHeadTests(site) {
  const record = (viewer, { name }) => viewer.ok('GET', `/players/${name}/head-to-head`);

  it('counts the finished matches that the viewer played with them, private ones too, until one is voided', async () => {
    const [ada, bea, stranger] = await accounts(site.server, 3);
    const play = async (visibility) => {
      const { matchId } = await startMatch([ada, bea], { visibility });
      await playToTheEnd([ada, bea], matchId);
      const [own, theirs] = (await resultOf(ada, matchId)).seats.map(({ place }) => place);
      return { matchId, outcome: own < theirs ? 'ahead' : own > theirs ? 'behind' : 'level' };
    };
    await startMatch([ada, bea]);
    expect(await record(ada, bea)).toEqual(NONE);

    const [kept, voided] = [await play('private'), await play('public')];
    const both = { ...NONE, matches: 2 };
    for (const { outcome } of [kept, voided]) both[outcome]++;
    expect(await record(ada, bea)).toEqual(both);
    expect(await record(bea, ada)).toEqual({ ...both, ahead: both.behind, behind: both.ahead });
    for (const viewer of [stranger, bea]) expect(await record(viewer, bea)).toEqual(NONE);
    expectProblem(await ada.call('GET', '/players/Nobody here/head-to-head'), 404, 'not-found');

    await site.moderator.ok('POST', '/measures', { kind: 'void', match: voided.matchId });
    await waitFor('the void', async () => (await record(ada, bea)).matches === 1);
    expect(await record(ada, bea)).toEqual({ ...NONE, matches: 1, [kept.outcome]: 1 });
  });
}
