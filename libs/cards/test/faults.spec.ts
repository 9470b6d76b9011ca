import { range, seededWords } from '@crumbtrail/engine';
import { formatDiagnostic } from '../src';
import { cardIn, changed, csv, faultsOf, gridOf, happyHour, popcorn, read, readBytes } from './files';

const several = (count, prefix, cells) => Object.fromEntries(range(count).map((n) => [`${prefix}${n}`, cells]));
const everyCount = (game, count) => Object.fromEntries(game.houseCards.map(({ id }) => [id, { count }]));

it('reports every fault at once, by row and column, with its remedy', () => {
  const grid = changed(popcorn, {
    ...everyCount(popcorn, 1),
    'seat-kick': { count: 1, effect: 'spil' },
    sprinkles: { count: 1, id: 'Drizzle' },
    'oh-come-on': { count: 1, answers: 'hands-of' },
    fudge: { count: 1, recipe: 'caramel choclate' },
  });
  expect(read(popcorn, `My cards\n\n${csv(grid)}`).faults.map(formatDiagnostic)).toEqual([
    'row 15, column effect: There is no effect "spil". The nearest is "spill". Use that or another of the game’s.',
    'row 20, column id: Row 19 already has the id "drizzle". Give this card another, or remove one of the rows.',
    'row 24, column answers: The set has no card "hands-of". Use the id of one of kind "veto", such as "hands-off", or add it.',
    'row 28, column recipe: The set has no card "choclate". Use the id of one of kind "flavour", such as "chocolate", or add it.',
    'column count: Too few cards to deal a full table: the set has 23 and needs 30. Add cards or raise counts, of these kinds: flavour, vip, attack, defence, action, veto, counter.',
  ]);
});

it.each([
  [popcorn, { salted: { kind: 'flavor' } }, 'unknown-kind', 2, 'kind'],
  [popcorn, { salted: { kind: 'constructor' } }, 'unknown-kind', 2, 'kind'],
  [popcorn, { salted: { kind: '' } }, 'empty-cell', 2, 'kind'],
  [popcorn, { salted: { count: '' } }, 'empty-cell', 2, 'count'],
  [popcorn, { salted: { name_en: '', name_pl: '', name_pt: '' } }, 'empty-cell', 2, 'name_en'],
  ...['-1', '2,5', '100', 'five', '0x5', '1e999', '#DIV/0!'].map((count) => [
    popcorn,
    { salted: { count } },
    'bad-number',
    2,
    'count',
  ]),
  [popcorn, { salted: { count: '1,000' } }, 'ambiguous-number', 2, 'count'],
  [popcorn, { salted: { points: 21 } }, 'bad-number', 2, 'points'],
  [popcorn, { salted: { effect: 'burn' } }, 'must-be-empty', 2, 'effect'],
  [popcorn, { salted: { recipe: 'butter cheese' } }, 'must-be-empty', 2, 'recipe'],
  [popcorn, { salted: { name_pl: 'x'.repeat(61) } }, 'long-name', 2, 'name_pl'],
  [popcorn, { salted: { name_pt: 'a\0b' } }, 'bad-character', 2, 'name_pt'],
  [popcorn, { salted: { name_en: 'a\u202Eb' } }, 'bad-character', 2, 'name_en'],
  ...['two words', '__proto__', '=1', 'x'.repeat(41)].map((id) => [popcorn, { drizzle: { id } }, 'bad-id', 17, 'id']),
  [popcorn, { 'seat-kick': { effect: 'swap' } }, 'wrong-effect', 13, 'effect'],
  [popcorn, { 'seat-kick': { effect: '' } }, 'wrong-effect', 13, 'effect'],
  [popcorn, { 'hands-off': { points: 1 } }, 'must-be-empty', 21, 'points'],
  [popcorn, { 'hands-off': { count: 0 } }, 'unknown-card', 22, 'answers'],
  [popcorn, { 'oh-come-on': { answers: '' } }, 'link-count', 22, 'answers'],
  [popcorn, { fudge: { recipe: 'caramel butter cheese' } }, 'link-count', 26, 'recipe'],
  [popcorn, { fudge: { recipe: 'caramel nacho' } }, 'wrong-link', 26, 'recipe'],
  [
    popcorn,
    several(3, 'f', { kind: 'fusion', count: 1, effect: 'peek', recipe: 'caramel salted' }),
    'overused-link',
    34,
    'recipe',
  ],
  [popcorn, several(2, 'v', { kind: 'vip', count: 1, effect: 'salvage' }), 'too-many-alike', 33, 'effect'],
  [popcorn, several(91, 'f', { kind: 'flavour', count: 1 }), 'too-many-rows', 122, null],
  [popcorn, everyCount(popcorn, 11), 'too-many-copies', null, 'count'],
  [popcorn, { total: { count: 94, name_en: '' } }, 'not-a-card', 32, null],
  [happyHour, { pizza: { heart: 11 } }, 'bad-number', 2, 'heart'],
  [happyHour, { bacon: { effect: 'banquet' } }, 'wrong-effect', 9, 'effect'],
  [happyHour, { water: { liver: 1 } }, 'must-be-empty', 23, 'liver'],
  [happyHour, { salad: { count: 5 } }, 'too-few-copies', null, 'count'],
  [happyHour, several(5, 'r', { kind: 'remedy', count: 1, effect: 'purge' }), 'too-many-alike', 34, 'kind'],
])('one slip is one fault (%#)', (game, changes, ...fault) => {
  const reading = read(game, changed(game, changes));
  expect(faultsOf(reading)).toEqual([fault]);
  expect(reading.faults[0].message).not.toMatch(/undefined|[\0\u202E]/);
});

it('does not count a card of an unknown kind among those that it says a set has', () => {
  const { faults } = read(happyHour, changed(happyHour, { pizza: { kind: 'mian' }, salad: { count: 2 } }));
  expect(faults).toMatchObject([{ code: 'unknown-kind' }, { code: 'too-few-copies', values: { found: 2, least: 6 } }]);
});

const clean = csv(gridOf(popcorn));

it.each([
  ['nothing', '', 'no-header', null, null],
  ['no header', csv(gridOf(popcorn).slice(1)), 'no-header', null, null],
  ['only a header', csv(gridOf(popcorn).slice(0, 1)), 'no-cards', null, null],
  ['the other game’s cards', csv(gridOf(happyHour)), 'other-game', null, null],
  ['a PDF', '%PDF-1.7', 'not-text', null, null],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'not-text', null, null],
  ['too many bytes', clean + ' '.repeat(256 * 1024), 'too-large', null, null],
  ['a flood of rows', clean + 'x\n'.repeat(100_000), 'too-many-rows', null, null],
  ['a flood of columns', clean.replace('\n', `${',id'.repeat(50_000)}\n`), 'too-many-columns', 1, null],
  ['a missing column', clean.replace('count', 'copies'), 'missing-column', 1, 'count'],
  ['a column twice', clean.replace('from_rulebook', 'Points'), 'repeated-column', 1, 'points'],
  ['an open quote', clean.replace('Cinema Classic', '"Cinema Classic'), 'open-quote', 31, null],
  ['a comma in a name without quotes', clean.replace('Maślany', 'Maślany, słony'), 'too-many-cells', 4, null],
  ['2,0 between commas without quotes', clean.replace('salted,flavour,4', '$&,0'), 'too-many-cells', 2, null],
])('a file with %s is refused', async (_, file, ...fault) => {
  expect(faultsOf(await readBytes(popcorn, file))).toEqual([fault]);
});

it('names the game that a file is for', () => {
  expect(read(happyHour, clean).faults.map(formatDiagnostic)).toEqual([
    'These are cards for Popcorn Sheep, not for Happy Hour. Choose that game, or another file.',
  ]);
});

it('leaves out a card with a count of 0 and a column that it does not know, and says so', () => {
  const reading = read(popcorn, csv(changed(popcorn, { drizzle: { count: 0 } })).replace('name_pt', 'name_br'));
  expect(cardIn(reading, 'drizzle')).toBeUndefined();
  expect(reading.notes).toMatchObject([
    { code: 'ignored-column', row: 1, values: { value: 'name_br' } },
    { code: 'left-out', row: 17, values: { value: 'drizzle' } },
  ]);
});

it('never throws on a damaged file', () => {
  const word = seededWords(1);
  const refused = range(200).filter(() => {
    const file = Buffer.from(clean);
    for (let hits = word() % 4; hits >= 0; hits--)
      file[word() % file.length] = [0x22, 0x2c, 0x0a, 0, word()][word() % 5];
    return !read(popcorn, file.toString()).ok;
  });
  expect(refused.length).toBeGreaterThan(100);
});

it.each(gridOf(popcorn)[0])('normalises no huge cell in %s', (column) => {
  const normalize = jest.spyOn(String.prototype, 'normalize');
  const reading = read(popcorn, changed(popcorn, { salted: { [column]: `a${'\u0301\u0316'.repeat(5000)}` } }));
  const longest = Math.max(...normalize.mock.contexts.map((text) => text.length));
  normalize.mockRestore();
  expect(longest).toBeLessThan(1000);
  expect(reading.ok).toBe(column === 'from_rulebook');
});

it('refuses a name with marks piled on one letter', () => {
  expect(read(popcorn, changed(popcorn, { salted: { name_en: `x${'\u0316'.repeat(28)}` } })).ok).toBe(false);
});
