import { isReserved, nameKey, skeletonsOf } from './names';

describe('nameKey', () => {
  it.each([
    ['case', 'Żółć', 'żÓŁĆ'],
    ['Unicode form', 'Conceição', 'Conceição'.normalize('NFD')],
    ['width', 'Ada1', 'Ａｄａ１'],
    ['mathematical letters', 'ada', '𝐀𝐝𝐚'],
    ['separators', 'Mary Ann', 'mary_a-nn'],
    ['the sharp s', 'Strasse', 'Straße'],
    ['the capital sharp s', 'Straße', 'STRAẞE'],
    ['Cyrillic', 'Paco', '\u0420\u0430\u0441\u043e'],
    ['Greek', 'ANTON', '\u0391\u039d\u03a4\u039f\u039d'],
    ['Greek under an accent', 'Józef', 'J\u03cczef'],
    ['Cyrillic under an accent', 'Zoë', 'Zo\u0451'],
    ['a second dot on an i', 'Mira', 'Mi\u0307ra'],
  ])('sees through %s', (_, name, disguise) => {
    expect(nameKey(disguise)).toBe(nameKey(name));
  });

  it.each([
    ['Łoś', 'Los'],
    ['avó', 'avô'],
    ['żle', 'źle'],
    ['ail', 'all'],
    ['user10', 'userlo'],
  ])('tells %s from %s', (one, other) => {
    expect(nameKey(one)).not.toBe(nameKey(other));
  });
});

describe('skeletonsOf', () => {
  const looksLike = (one, other) => skeletonsOf(one).some((skeleton) => skeletonsOf(other).includes(skeleton));

  it.each([
    ['Silvanus', 'SiIvanus'],
    ['Silvanus', 'SILVANUS'],
    ['Igor', 'lgor'],
    ['Igor', 'igor'],
    ['Marta', 'rnarta'],
    ['Otto', '0tto'],
    ['Ada', '\u13aada'],
    ['Mary Ann', 'Mary-Ann'],
  ])('takes %s and %s for one name', (one, other) => expect(looksLike(one, other)).toBe(true));

  it.each([
    ['Łoś', 'Los'],
    ['avó', 'avô'],
    ['mail', 'mall'],
    ['Ana', 'Anna'],
  ])('tells %s from %s', (one, other) => expect(looksLike(one, other)).toBe(false));
});

describe('isReserved', () => {
  it.each([
    'admin',
    'ADM1N',
    'adrnin',
    'Ádmin',
    '\u0430dmin',
    'a d m i n',
    'B07',
    'Hard-Bot',
    'Crumbtrail Ana',
    '5taff',
    'Moderador',
  ])('holds back %s', (name) => {
    expect(isReserved(name)).toBe(true);
  });

  it.each(['bot1', 'mod42', 'admin7', 'Abbot', 'Botelho', 'Stafford', 'Małgorzata', 'João Sá'])('allows %s', (name) => {
    expect(isReserved(name)).toBe(false);
  });
});
