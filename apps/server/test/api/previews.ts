import { account } from '../support/accounts';
import { abandon, openTable, startMatch } from '../support/matches';
import { guest } from '../support/visitor';
import { leagueRequest, openNight } from '../tournaments/support';

export function previewTests(site) {
  let ann, bob;
  beforeAll(async () => {
    [ann, bob] = await Promise.all([guest(site.server, 'Ann'), guest(site.server, 'Żaneta')]);
  });

  async function htmlAt(path, headers = {}) {
    const response = await fetch(site.server.origin + path, { headers });
    expect([response.status, response.headers.get('content-type')]).toEqual([200, 'text/html; charset=utf-8']);
    return response.text();
  }
  const pageAt = (address, headers) => htmlAt(`/replay/${address}`, headers);
  const tagIn = (page, name) => new RegExp(`="${name}" content="([^"]*)"`).exec(page)?.[1];

  async function previewAt(path) {
    const page = await htmlAt(path);
    expect(page).not.toMatch(/<title>Setting the table/);
    expect(tagIn(page, 'description')).toBe(tagIn(page, 'og:description'));
    return `${tagIn(page, 'og:title')} | ${tagIn(page, 'og:description')}`;
  }

  it('follows a table from its invitation to its end', async () => {
    const { id } = await openTable(ann, { seats: 3 });
    const path = `/table/${id}`;
    expect(await previewAt(path)).toBe('Ann invites you to Popcorn Sheep | A friendly match, with 2 of 3 seats free.');
    await bob.ok('POST', `/tables/${id}/seats`, {});
    expect(await previewAt(`${path}/`)).toContain('1 of 3 seats free');
    const { matchId } = await ann.ok('POST', `/tables/${id}/start`, {});
    const playing = 'Popcorn Sheep: Ann and Żaneta | A friendly match, being played now. Come and watch.';
    expect([await previewAt(path), await previewAt(`/replay/${matchId}`)]).toEqual([playing, playing]);
    await abandon([ann, bob], matchId);
    expect(await previewAt(path)).toContain('now over');
  });

  it('says that a table is rated, and has a picture that loads', async () => {
    const { id } = await (
      await account(site.server)
    ).ok('POST', '/tables', { game: 'happy-hour', seats: 4, rated: true });
    const page = await htmlAt(`/table/${id}`);
    expect(tagIn(page, 'og:description')).toBe('A rated match, with 3 of 4 seats free.');
    expect(tagIn(page, 'og:image')).toBe(`${site.server.origin}/icons/512.png`);
    expect((await fetch(tagIn(page, 'og:image'))).headers.get('content-type')).toBe('image/png');
  });

  it('gives a private table the page of a missing one, even while its rated match is public', async () => {
    const people = [await account(site.server), await account(site.server)];
    const gathering = await openTable(ann, { visibility: 'private' });
    const playing = await startMatch(people, {
      visibility: 'private',
      rated: true,
      clock: { moveMs: 600_000, windowMs: 60_000, sealed: true },
    });
    const plain = await htmlAt('/table/missing');
    expect(tagIn(plain, 'og:title')).toBe('A table');
    for (const asked of [[gathering.id], [gathering.id, ann.credentials], [playing.id], ['%00']])
      expect(await htmlAt(`/table/${asked[0]}`, asked[1])).toBe(plain);
    await abandon(people, playing.matchId);
  });

  it('follows a tournament from its notice to its cancellation, and names a league’s next night', async () => {
    const night = await openNight(site.server, 2, { rounds: 3, rated: true });
    const [path, start] = [`/tournament/${night.id}`, 'Friday | Popcorn Sheep, 3 rounds, rated.'];
    expect(await previewAt(path)).toMatch(/^Friday \| .* It starts on \d+ \w+ \d{4}.* \d\d:\d\d UTC\.$/);
    await night.start();
    expect(await previewAt(path)).toBe(`${start} It has reached round 1. Come and watch.`);
    await night.organiser.ok('POST', `${night.path}/cancel`);
    expect(await previewAt(path)).toBe(`${start} It was cancelled.`);
    const { id } = await night.organiser.ok('POST', '/leagues', leagueRequest());
    expect(await previewAt(`/league/${id}`)).toContain(
      'Friday | A weekly league of Popcorn Sheep, over 3 nights. The next',
    );
  });

  it('titles a profile, and the pages with no id', async () => {
    const { name } = await account(site.server);
    expect(await previewAt(`/players/${name.toLowerCase()}`)).toBe(`${name} | Ratings and matches of ${name}.`);
    for (const [path, title] of [
      ['/?from=chat', 'Party card games'],
      ['/lobby', 'Lobby'],
      ['/watch/', 'Watch'],
      ['/tournaments/', 'Tournaments'],
      ['/games/popcorn/learn/', 'Learn Popcorn Sheep'],
      ['/games/popcorn/rules/', 'How to play Popcorn Sheep'],
      ['/admin/', 'Crumbtrail'],
      ['/players/nobody%00', 'Crumbtrail'],
    ])
      expect((await previewAt(path)).split(' | ')[0]).toBe(title);
  });

  it('gives a replay’s link the game, the players, the moment and the seat', async () => {
    const { matchId } = await startMatch([ann, bob], { bots: ['easy', 'easy'] });
    await abandon([ann, bob], matchId);
    const page = await pageAt(matchId);
    const title = 'Popcorn Sheep: Ann, Żaneta and 2 bots';
    expect([tagIn(page, 'og:title'), /<title>(.*?)</.exec(page)[1]]).toEqual([title, `${title} · Crumbtrail`]);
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
    expect(tagIn(plain, 'og:title')).toBe('A replay');
    for (const asked of [[matchId], [matchId, ann.credentials], ['%00']]) expect(await pageAt(...asked)).toBe(plain);
  });

  it('no longer names someone who is erased', async () => {
    const leaver = await guest(site.server, 'Leaver');
    const { matchId } = await startMatch([leaver, ann]);
    await leaver.ok('DELETE', '/me');
    expect(tagIn(await pageAt(matchId), 'og:title')).toBe('Popcorn Sheep: someone and Ann');
  });
}
