import { plainText } from './plain-text';

it.each([
  ['Ann-Marie 2', 'Ann-Marie 2'],
  ['Żaneta & Zé', 'Żaneta & Zé'],
  ['a_b_c', 'a\\_b\\_c'],
  ['**a** ~~b~~ ||c|| `d`', '\\*\\*a\\*\\* \\~\\~b\\~\\~ \\|\\|c\\|\\| \\`d\\`'],
  ['\\*a', '\\\\\\*a'],
  ['@everyone @here', '@·everyone @·here'],
  ['<@1> <#2> <t:3>', '\\<·@·1\\> \\<·\\#2\\> \\<·t:·3\\>'],
  [':smile:', ':·smile:'],
  ['[a](https://b.example)', '\\[a\\]\\(https:·//b.·example\\)'],
  ['discord.gg/a', 'discord.·gg/a'],
  ['# a', '\\# a'],
  ['-# a', '\\-\\# a'],
  ['1. a', '1\\. a'],
  ['a\n> b\u202Ec', 'a \\> b c'],
])('writes %j as %j, where · is a zero-width space', (text, written) => {
  expect(plainText(text).replaceAll('\u200B', '·')).toBe(written);
});
