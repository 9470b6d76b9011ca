import { waitFor } from '@crumbtrail/testkit/services';
import { accounts, concededMatch, playedMatch, rankedMatch, resign, resultOf } from '../../ranked/support';
import { request } from '../../support/visitor';

export function rescueTests(site) {
  it('counts the ranked matches that accounts shared, and links to where one rescued another', async () => {
    const people = await accounts(site.server, 3);
    let shared = 0;
    let rescue = null;
    while (!rescue) {
      const match = await rankedMatch(people);
      shared++;
      rescue = await stageRescue(people, match);
      await resign(people.slice(1), match);
      await resultOf(people[0], match);
    }

    const { match, seq, by, of } = rescue;
    const { acquaintances } = await site.moderator.ok('GET', `/matches/${match}/chains/${seq}`);
    expect(acquaintances).toHaveLength(3);
    for (const { users, ...counts } of acquaintances) {
      const rescues = [users, users.toReversed()].map(([one, other]) =>
        one === by && other === of ? { count: 1, moments: [{ matchId: match, seq }] } : { count: 0, moments: [] },
      );
      expect(counts).toEqual({ sharedMatches: shared, rescues });
    }

    const { matches, evidence } = await teamingOf(site.moderator, by, of);
    expect(matches).toBe(shared);

    const [once, never] = [
      { taken: 1, chances: 1 },
      { taken: 0, chances: 0 },
    ];
    expect(evidence.sides[0].counts.filter(({ act }) => act !== 'slip')).toEqual([
      { act: 'rescue', partner: once, others: never },
      { act: 'block', partner: never, others: once },
    ]);
  });

  it('weighs a pair only on rated matches with a third player, never the moderator’s, and logs each showing', async () => {
    const [one, other, third, judge] = await accounts(site.server, 4);
    await site.admin.ok('PUT', `/players/${judge.name}/role`, { role: 'moderator' });
    for (const people of [
      [one, other],
      [one, other, judge],
      [one, third, judge],
    ]) {
      const match = await rankedMatch(people);
      await resign(people.slice(1), match);
      await resultOf(one, match);
    }
    await concededMatch([third, one, other]);
    const live = await playedMatch([one, other, third]);

    const seen = await teamingOf(judge, one.id, other.id);
    expect(seen).toMatchObject({ matches: 1, reviewed: 1, evidence: { finding: 'too-few' } });

    expect(await teamingOf(judge, one.id, other.id)).toEqual(seen);
    expect((await teamingOf(judge, other.id, one.id)).evidence.sides).toEqual(seen.evidence.sides.toReversed());
    expect((await teamingOf(site.moderator, one.id, other.id)).matches).toBe(2);
    const { items } = await site.admin.ok('GET', `/moderation-log?action=open-pair&name=${judge.name}`);
    expect(items).toHaveLength(3);
    await resign([one, other], live);
  });
}

function teamingOf(moderator, one, other) {
  return waitFor('the evidence', async () => {
    const teaming = await moderator.ok('GET', `/pairs/${one}/${other}/teaming`);
    return teaming.evidence && teaming;
  });
}

/** The first player attacks one rival, and the other vetoes it. Null if the deal does not allow that. */
async function stageRescue(people, match) {
  const views = await Promise.all(people.map((person) => person.view(match)));
  const players = views.map((view, index) => ({ ...view, person: people[index] }));
  const mover = players.find(({ legal }) => legal.length > 0);
  for (const attack of mover.legal.filter(({ type, target }) => type === 'play' && target !== undefined)) {
    const { person, seat, summary } = players.find((other) => other !== mover && other.seat !== attack.target);
    const card = summary.hands[seat].find((id) => ['hands-off', 'not-in-this-cinema'].includes(id));
    if (!card) continue;
    await mover.person.send(match, request(mover.prompt.id, attack));
    const { prompt, seq } = await person.view(match);
    await person.ok('POST', `/matches/${match}/commands`, request(prompt.id, { type: 'veto', card }));
    return { match, seq: seq + 1, by: person.id, of: players.find((other) => other.seat === attack.target).person.id };
  }
  return null;
}
