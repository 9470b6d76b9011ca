import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { compile } from './icu';
import { LANGUAGES, LOCALES } from './language';

const NUMBERS = [0, 1, 2, 3, 5, 22, -4, 1234.5, Date.UTC(2031, 1, 3, 16, 5, 6)];

function messagesIn(locale) {
  const pattern = locale === 'en' ? /messages[\w/\\-]*\.ts$/ : new RegExp(`messages.*\\.${locale}\\.json$`);
  return ['apps/web/src', 'libs']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => resolve(folder, name)))
    .filter((path) => pattern.test(path))
    .filter((path) => locale !== 'en' || readFileSync(path, 'utf8').includes('= catalogue('))
    .map((path) => jest.requireActual(path))
    .flatMap((file) => Object.values(locale === 'en' ? Object.values(file)[0].en : file));
}

/** Lists, by name, the values that between them reach every branch of a parsed message. */
function samplesFor(elements, samples = new Map()) {
  for (const { type, value: name, options = {}, pluralType, children = [] } of elements) {
    const isSelect = 'other' in options && !pluralType;
    if (isSelect) samples.set(name, [...(samples.get(name) ?? []), ...Object.keys(options)]);
    else if (type === 1 && !samples.has(name)) samples.set(name, ['<b>{#}', 1234]);
    else if (type > 1 && type < 7) samples.set(name, NUMBERS);
    samplesFor([...children, ...Object.values(options).flatMap(({ value }) => value)], samples);
  }
  return samples;
}

function expectSameAsFormatJs(message, tag) {
  const reference = new IntlMessageFormat(message, tag);
  const samples = [...samplesFor(reference.getAst())];
  const first = Object.fromEntries(samples.map(([name, [value]]) => [name, value]));
  const cases = [first, ...samples.flatMap(([name, all]) => all.map((value) => ({ ...first, [name]: value })))];
  const format = compile(message, tag);
  expect([message, cases.map((values) => marked(format(values)))]).toEqual([
    message,
    cases.map((values) => reference.format({ ...values, b: (parts) => `[${parts.join('')}]` })),
  ]);
}

const marked = (runs) => runs.map(({ words, isBold }) => (isBold ? `[${words}]` : words)).join('');

it.each(LOCALES)('words every message in %s as FormatJS does', (locale) => {
  const messages = messagesIn(locale);
  expect(messages.length).toBeGreaterThan(1000);
  for (const message of messages) expectSameAsFormatJs(message, LANGUAGES[locale].tag);
});

it.each([
  "No. #1, it's {a}{b_}",
  '{ n , plural , =0{}one{<b>#</b>} other { #, {kind, select, a {#} other {{n}}} } }!',
  '{n, number, percent} {n, number, integer} {n, date, ::MMMd}',
])('words %s as FormatJS does', (message) => {
  expectSameAsFormatJs(message, 'en');
});

it('refuses to word a message without one of its values', () => {
  expect(() => compile('Hello, {name}', 'en')({})).toThrow('{name}');
});
