import { findNewestRules } from '@crumbtrail/catalog';
import { fold } from '@crumbtrail/engine';
import { cardSetHash } from '@crumbtrail/record';
import { account, PASSWORD } from '../support/accounts';
import { playToTheEnd } from '../support/autoplay';
import { templateOf, tryUpload, upload, withFlavour } from '../support/card-sets';
import { abandon, openTable, startMatch } from '../support/matches';
import { downloadRecord, expectRecordVerifies } from '../support/records';
import { expectProblem, guest, Visitor } from '../support/visitor';

/** Each adds so many copies of `novelty` that no deal is likely to be without one, and changes a house card. */
const CHANGES = {
  popcorn: (file) =>
    `${file.replace('truffle,flavour,3,2', 'truffle,flavour,6,3')}novelty,flavour,99,1,,,,Żubr,,,\r\n` +
    'double-novelty,fusion,9,4,swap,novelty novelty,,Two Bison,,,\r\n',
  'happy-hour': (file) =>
    `${file.replace('picanha,main,2,3,3', 'picanha,main,3,9,5')}novelty,side,99,2,3,3,3,1,,Żubr,,,\r\n`,
};

export function cardSetTests(site) {
  let spectator, owner;
  beforeAll(async () => {
    spectator = new Visitor(site.server);
    owner = await account(site.server);
  });
  const uploadNew = async (person = owner) => (await upload(person, await withFlavour(site.server))).hash;
  const listOf = async (person) => (await person.ok('GET', '/me/card-sets')).sets;
  const statusOf = async (hash) => (await spectator.call('GET', `/card-sets/${hash}`)).status;

  it.each(Object.keys(CHANGES))('gives a template of %s that reads back as the house set', async (game) => {
    const { headers, body } = await spectator.call('GET', `/card-templates/${game}?separator=semicolon`);
    expect(headers.get('content-disposition')).toBe(`attachment; filename="${game}-cards.csv"`);
    expect(body).toMatch(/^id;kind;count;/);
    expect((await upload(owner, body, { game })).hash).toBe(cardSetHash(findNewestRules(game).houseCards));
  });

  it.each(Object.keys(CHANGES))('plays a changed set of %s to the end, replays it and verifies it', async (game) => {
    const file = CHANGES[game](await templateOf(site.server, game));
    const { hash } = await upload(owner, file, { game });
    const people = [owner, await guest(site.server)];
    const table = await startMatch(people, { game, cardSet: hash, bots: ['easy', 'normal', 'normal', 'normal'] });
    expect(table).toMatchObject({ cardSet: hash, hasHouseCards: false });
    await playToTheEnd(people, table.matchId);

    // Neither an edit of the set nor its removal reaches the match.
    await upload(owner, file.replace('Żubr', 'Bison'), { game });
    await owner.ok('DELETE', `/me/card-sets/${hash}`);
    const { cardSet } = await spectator.ok('GET', `/matches/${table.matchId}`);
    const { cards } = await spectator.ok('GET', `/card-sets/${cardSet}`);
    expect([cardSet, cardSetHash(cards)]).toEqual([hash, hash]);
    expect(cards.find(({ id }) => id === 'novelty').names.pl).toBe('Żubr');

    const [key] = (await spectator.ok('GET', '/keys')).keys;
    const record = await expectRecordVerifies(await downloadRecord(spectator, table.matchId), key);
    expect(record.cards).toEqual(cards);
    expect(JSON.stringify(record.events)).toContain('"novelty"');
    const rules = findNewestRules(game);
    const [, ...events] = await owner.events(table.matchId);
    const replayed = fold(rules, rules.initial({ seats: 6, cards }, 0), events);
    expect(rules.status(replayed).kind).toBe('result');
    expect(rules.summary(replayed)).toEqual((await owner.view(table.matchId)).summary);
  });

  it('takes a file as bytes, in UTF-16 and any order of rows, and lists it once', async () => {
    const person = await account(site.server);
    const file = await withFlavour(site.server, 'Gżegżółka');
    const [header, ...rows] = file.trim().split('\r\n');
    const wide = Buffer.from(`\ufeff${[header, ...rows.reverse()].join('\n')}`, 'utf16le');
    const { hash } = await upload(person, wide, { title: 'First' });
    const { cards } = await spectator.ok('GET', `/card-sets/${hash}`);
    expect([cards[0].id, cards.at(-1).names.en]).toEqual(['salted', 'Gżegżółka']);

    await upload(person, file, { title: '<b>Second</b>' });
    expect(await listOf(person)).toEqual([
      { hash, game: 'popcorn', title: '<b>Second</b>', addedAt: expect.any(Number) },
    ]);
    expect(await listOf(owner)).not.toContainEqual(expect.objectContaining({ hash }));
  });

  it('gives back a file in which no name is a formula, and which is the same set', async () => {
    const { hash } = await upload(owner, await withFlavour(site.server, '=1+1'));
    const file = await spectator.ok('GET', `/card-sets/${hash}/file`);
    expect(file).toContain(",'=1+1,");
    expect(file).not.toContain(',=');
    expect((await upload(owner, file)).hash).toBe(hash);
  });

  it('gives the template and any set as a workbook, which it takes back as the same set', async () => {
    const { hash } = await upload(owner, await withFlavour(site.server, '=Żółć+Pão'));
    for (const [path, name, expected] of [
      ['/card-templates/popcorn', 'cards', cardSetHash(findNewestRules('popcorn').houseCards)],
      [`/card-sets/${hash}/file`, hash.slice(0, 8), hash],
    ]) {
      const response = await fetch(`${site.server.origin}/api/v1${path}?format=xlsx`);
      expect(response.headers.get('content-type')).toMatch(/spreadsheetml\.sheet$/);
      expect(response.headers.get('content-disposition')).toBe(`attachment; filename="popcorn-${name}.xlsx"`);
      const workbook = Buffer.from(await response.arrayBuffer());
      expect(workbook.toString('latin1', 0, 2)).toBe('PK');
      expect((await upload(owner, workbook)).hash).toBe(expected);
      const { body } = await tryUpload(owner, workbook, { game: 'happy-hour' });
      expect(body.faults).toMatchObject([{ code: 'other-game' }]);
    }
  });

  it('reads CSV that is not UTF-8 only if its encoding is named', async () => {
    const file = Buffer.from('id,kind,count,points,effect,recipe,answers,name_en\na,flavour,30,,,,,Crème', 'latin1');
    const answer = await tryUpload(owner, file);
    expectProblem(answer, 422, 'faulty-cards');
    expect(answer.body.detail).toContain('encoding=windows-1252');
    const { hash } = await upload(owner, file, { encoding: 'windows-1252' });
    expect((await spectator.ok('GET', `/card-sets/${hash}`)).cards[0].names.en).toBe('Crème');
  });

  it('refuses a faulty file with all its faults, and keeps none of it', async () => {
    const before = await listOf(owner);
    const file = (await templateOf(site.server, 'popcorn')).replace(',spill,', ',spil,').replace('cheese,', 'salted,');
    const answer = await tryUpload(owner, file);
    expectProblem(answer, 422, 'faulty-cards');
    expect(answer.body.faults.map(({ code, row, column }) => [code, row, column])).toEqual([
      ['repeated-id', 5, 'id'],
      ['unknown-effect', 13, 'effect'],
      ['unknown-card', 28, 'recipe'],
      ['unknown-card', 29, 'recipe'],
    ]);
    for (const nonsense of [undefined, '', Buffer.from([0, 0xff, 0xd8, 0])])
      expectProblem(await tryUpload(owner, nonsense), 422, 'faulty-cards');
    expect(await listOf(owner)).toEqual(before);
  });

  it('refuses a wrong query, and a file over 256 KiB', async () => {
    const file = await templateOf(site.server, 'popcorn');
    for (const query of [{ game: 'chess' }, { title: 'a\0b' }, { title: 'a'.repeat(61) }, { encoding: 'ascii' }])
      expectProblem(await tryUpload(owner, file, query), 400, 'malformed');
    const padded = (size) => Buffer.concat([Buffer.from(file), Buffer.alloc(size, ' ')], size);
    await upload(owner, padded(256 * 1024));
    const answer = await tryUpload(owner, padded(256 * 1024 + 1));
    expectProblem(answer, 413, 'too-large');
    expect(answer.body.detail).toContain('262144');
  });

  it('refuses a table whose set is unknown or of another game', async () => {
    const { id } = await openTable(owner, { game: 'happy-hour', seats: 3 });
    for (const cardSet of [await uploadNew(), '0'.repeat(64), 'a\0', 7]) {
      expectProblem(await owner.call('POST', '/tables', { game: 'happy-hour', seats: 3, cardSet }), 400, 'malformed');
      expectProblem(await owner.call('PATCH', `/tables/${id}`, { cardSet }), 400, 'malformed');
    }
  });

  it('asks everyone again when the cards change, and keeps them for a rematch but not for another game', async () => {
    const [hash, friend] = await Promise.all([uploadNew(), guest(site.server)]);
    const { id } = await openTable(owner, { seats: 3 });
    const change = (body) => owner.ok('PATCH', `/tables/${id}`, body);
    const sitAll = async () => {
      await owner.ok('POST', `/tables/${id}/seats`);
      return spectator.ok('GET', `/matches/${(await friend.ok('POST', `/tables/${id}/seats`)).matchId}`);
    };
    await friend.ok('POST', `/tables/${id}/seats`);
    const unready = [{ ready: false }, { ready: false }];
    expect(await change({ cardSet: hash, seats: 2 })).toMatchObject({ cardSet: hash, matchId: null, players: unready });

    for (let round = 0; round < 2; round++) {
      const match = await sitAll();
      expect(match).toMatchObject({ cardSet: hash, ranked: false });
      expectProblem(await owner.call('PATCH', `/tables/${id}`, { cardSet: null }), 409, 'started');
      await playToTheEnd([owner, friend], match.id);
      await friend.ok('POST', `/tables/${id}/reopen`);
      expect((await change({ visibility: 'unlisted' })).cardSet).toBe(hash);
    }
    expect(await change({ game: 'happy-hour' })).toMatchObject({ hasHouseCards: true });
    expect(await change({ game: 'popcorn', cardSet: hash })).toMatchObject({ hasHouseCards: false });
    expect(await change({ cardSet: null })).toMatchObject({ hasHouseCards: true });
  });

  it('plays an earlier house set when asked to, as a house match, and the newest otherwise', async () => {
    const { houseCards, earlierHouseSets } = findNewestRules('happy-hour');
    const [first, newest] = [earlierHouseSets[0], houseCards].map(cardSetHash);
    expect(cardSetHash((await spectator.ok('GET', `/card-sets/${first}`)).cards)).toBe(first);

    const people = [owner, await guest(site.server)];
    const table = await startMatch(people, { game: 'happy-hour', cardSet: first, bots: ['easy'] });
    expect(table).toMatchObject({ cardSet: first, hasHouseCards: true, hasNewestCards: false });
    await playToTheEnd(people, table.matchId);
    expect(cardSetHash(JSON.parse(await downloadRecord(spectator, table.matchId)).cards)).toBe(first);

    expect((await owner.ok('POST', `/tables/${table.id}/reopen`)).cardSet).toBe(first);
    const changed = await owner.ok('PATCH', `/tables/${table.id}`, { cardSet: null });
    expect(changed).toMatchObject({ cardSet: newest, hasHouseCards: true, hasNewestCards: true });
  });

  it('never features a match with an uploaded set', async () => {
    const people = await Promise.all([1, 2, 3, 4, 5, 6].map(() => guest(site.server)));
    const { matchId } = await startMatch(people, { cardSet: await uploadNew(), visibility: 'public' });
    expect((await spectator.ok('GET', '/lobby')).matches.items.map(({ id }) => id)).toContain(matchId);
    expect((await spectator.ok('GET', '/featured')).live?.id).not.toBe(matchId);
    await abandon(people, matchId);
  });

  it('forgets a set that no table has taken, once its last owner removes it', async () => {
    const [other, file] = await Promise.all([account(site.server), withFlavour(site.server)]);
    const [{ hash }] = await Promise.all([upload(owner, file), upload(other, file)]);
    const { id } = await openTable(owner);
    expectProblem(await other.call('PATCH', `/tables/${id}`, { cardSet: hash }), 403, 'not-host');
    await other.ok('DELETE', `/me/card-sets/${hash}`);
    expect(await statusOf(hash)).toBe(200);
    await owner.ok('DELETE', `/me/card-sets/${hash}`);
    expect(await statusOf(hash)).toBe(404);
  });

  it('gives a person their sets with their data, and erases all but those that a table has taken', async () => {
    const person = await account(site.server);
    const [played, unplayed] = [await uploadNew(person), await uploadNew(person)];
    await startMatch([person], { cardSet: played, bots: ['easy'] });
    const { cardSets } = await person.ok('GET', '/me/data');
    expect(cardSets.map(({ cards }) => cardSetHash(cards)).sort()).toEqual([played, unplayed].sort());
    await person.ok('DELETE', '/me', { password: PASSWORD });
    expect([await statusOf(played), await statusOf(unplayed)]).toEqual([200, 404]);
  });
}
