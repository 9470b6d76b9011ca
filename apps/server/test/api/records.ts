import { games } from '@crumbtrail/catalog';
import { account, PASSWORD } from '../support/accounts';
import { playToTheEnd } from '../support/autoplay';
import { abandon, dealToGuests, DRAW, startMatch } from '../support/matches';
import { downloadRecord, expectRecordVerifies } from '../support/records';
import { expectProblem, guest, request, Visitor } from '../support/visitor';

export function recordTests(site) {
  let spectator, key;
  beforeAll(async () => {
    spectator = new Visitor(site.server);
    [key] = (await spectator.ok('GET', '/keys')).keys;
  });

  it('shows one public key, and nothing else of it', async () => {
    expect(await spectator.ok('GET', '/keys')).toEqual({ keys: [expect.stringMatching(/^[0-9a-f]{64}$/)] });
  });

  it('gives none until the match is over, not even to a player who has left', async () => {
    const { match, people } = await dealToGuests(site.server);
    await people[0].ok('POST', `/matches/${match}/pause`);
    await abandon([people[0]], match);
    for (const visitor of [spectator, ...people])
      expectProblem(await visitor.call('GET', `/matches/${match}/record`), 409, 'not-over');
    await abandon([people[1]], match);
    const { headers } = await spectator.call('GET', `/matches/${match}/record`);
    expect(headers.get('content-disposition')).toBe(`attachment; filename="crumbtrail-popcorn-${match}.json"`);
  });

  it.each(games.map(({ id }) => id))('gives one of %s that holds, fits its table and names nobody', async (game) => {
    const people = await Promise.all([account(site.server), guest(site.server, 'Wilhelmina')]);
    const { id, matchId, commitment } = await startMatch(people, { game, bots: ['normal'] });
    await people[0].ok('POST', `/tables/${id}/chat`, { text: 'Good luck' });
    const [{ socket }] = await playToTheEnd(people, matchId);
    const text = await downloadRecord(spectator, matchId);
    const record = await expectRecordVerifies(text, key);
    expect(record).toMatchObject({ format: 1, game, match: matchId, commitment, nonces: [null, 'nonce-0', null] });
    const outline = (events) => events.map(({ seq, at, type }) => [seq, at, type]);
    expect(outline(record.events)).toEqual(outline(socket.events));
    const personal = [id, 'Good luck', ...people.flatMap((person) => [person.id, person.name, person.token])];
    expect(personal.filter((word) => text.includes(word))).toEqual([]);
  });

  it('lists refused attempts, and is the same to all, through late attempts and an erasure', async () => {
    const people = await Promise.all([account(site.server), guest(site.server)]);
    const { matchId } = await startMatch(people);
    const { prompt } = await people[0].view(matchId);
    await people[0].send(matchId, request(prompt.id, { type: 'play', card: 'a\0\ud800' }));
    await people[1].send(matchId, request('0', DRAW));
    // Or the first leaver's stand-in could move.
    await people[0].ok('POST', `/matches/${matchId}/pause`);
    await abandon(people, matchId);
    const [first, ...others] = await Promise.all(
      [spectator, ...people].map((visitor) => downloadRecord(visitor, matchId)),
    );
    const arrival = { node: expect.any(String), arrivedAt: expect.any(Number) };
    expect((await expectRecordVerifies(first, key)).attempts).toEqual([
      { seat: 0, command: { type: 'play', card: 'a\0\ufffd' }, prompt: prompt.id, outcome: 'illegal', ...arrival },
      { seat: 1, command: DRAW, prompt: '0', outcome: 'stale', ...arrival },
    ]);

    expectProblem(await people[1].send(matchId, request(prompt.id, DRAW)), 409, 'stale');
    await people[0].ok('DELETE', '/me', { password: PASSWORD });
    expect([...others, await downloadRecord(spectator, matchId)]).toEqual([first, first, first]);
  });

  it('lets caches keep what never changes, and nobody use another’s copy of what is not public', async () => {
    const host = await guest(site.server);
    const finish = async (visibility) => {
      const { matchId } = await startMatch([host], { visibility, bots: ['easy'] });
      expect((await host.call('GET', `/matches/${matchId}/events`)).headers.get('cache-control')).toBe('no-store');
      await abandon([host], matchId);
      return `/matches/${matchId}`;
    };
    const [open, closed] = [await finish('public'), await finish('private')];
    for (const [path, cacheControl, strangerGets] of [
      [`${open}/record`, 'public, max-age=86400, immutable', 304],
      [`${open}/events`, 'private, no-cache', 200],
      [`${closed}/record`, 'private, no-cache', 404],
      [`${closed}/events`, 'private, no-cache', 404],
    ]) {
      const { headers } = await host.call('GET', path);
      const askAgain = (visitor) => visitor.call('GET', path, undefined, { 'if-none-match': headers.get('etag') });
      expect(headers.get('cache-control')).toBe(cacheControl);
      expect([(await askAgain(host)).status, (await askAgain(spectator)).status]).toEqual([304, strangerGets]);
    }
  });

  it('gives a private match’s to its players and to the holders of its key alone', async () => {
    const [host, friend] = await Promise.all([guest(site.server), guest(site.server)]);
    const table = await startMatch([host], { visibility: 'private', bots: ['easy'] });
    await abandon([host], table.matchId);
    const text = await downloadRecord(host, table.matchId);
    expectProblem(await friend.call('GET', `/matches/${table.matchId}/record`), 404, 'not-found');
    await friend.ok('POST', `/tables/${table.id}/members`, { key: table.key });
    expect(await downloadRecord(friend, table.matchId)).toBe(text);
  });
}
