import { abandon, startMatch } from '../support/matches';
import { guest } from '../support/visitor';

export function previewTests(site) {
  let ann, bob;
  beforeAll(async () => {
    [ann, bob] = await Promise.all([guest(site.server, 'Ann'), guest(site.server, 'Żaneta')]);
  });

  async function pageAt(address, headers = {}) {
    const response = await fetch(`${site.server.origin}/replay/${address}`, { headers });
    expect([response.status, response.headers.get('content-type')]).toEqual([200, 'text/html; charset=utf-8']);
    return response.text();
  }
  const tagIn = (page, name) => new RegExp(`="${name}" content="([^"]*)"`).exec(page)?.[1];

  it('gives a replay’s link the game, the players, the moment and the seat', async () => {
    const { matchId } = await startMatch([ann, bob], { bots: ['easy', 'easy'] });
    await abandon([ann, bob], matchId);
    const page = await pageAt(matchId);
    const title = 'Popcorn Sheep: Ann, Żaneta and 2 bots';
    expect([tagIn(page, 'og:title'), /<title>(.*?)</.exec(page)[1]]).toEqual([title, title]);
    expect(tagIn(page, 'description')).toMatch(/^A friendly match, played on \d+ \w+ \d{4}\. .* move by move\.$/);

    for (const [query, how] of [
      ['/?as=1', 'as Żaneta saw it'],
      ['?as=3&seq=0', 'from 0% of the way in, as a bot saw it'],
      ['?as=all&seq=99999', 'from 100% of the way in, with all hands open'],
      ['?as=4&seq=-1', 'move by move'],
      ['?as=%22%3E%3Cb%3E&seq=1&seq=2', 'move by move'],
    ])
      expect(tagIn(await pageAt(matchId + query), 'og:description').split('Watch the replay ')[1]).toBe(`${how}.`);
  });

  it('gives a private match the page of a missing one, whoever asks', async () => {
    const { matchId } = await startMatch([ann, bob], { visibility: 'private' });
    await abandon([ann, bob], matchId);
    const plain = await pageAt('missing');
    expect(tagIn(plain, 'og:title')).toBeUndefined();
    for (const asked of [[matchId], [matchId, ann.credentials], ['%00']]) expect(await pageAt(...asked)).toBe(plain);
  });

  it('no longer names someone who is erased', async () => {
    const leaver = await guest(site.server, 'Leaver');
    const { matchId } = await startMatch([leaver, ann]);
    await leaver.ok('DELETE', '/me');
    expect(tagIn(await pageAt(matchId), 'og:title')).toBe('Popcorn Sheep: someone and Ann');
  });
}
