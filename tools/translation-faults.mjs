import { readFileSync } from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

/** @typedef {import('@formatjs/icu-messageformat-parser').MessageFormatElement} Element */
/** @typedef {Exclude<Element, { type: TYPE.literal | TYPE.pound }>} Argument */

/** @type {(text: string) => Record<string, object>} */
const parseStyles = JSON.parse;

const STYLES_FILE = 'libs/ui/src/i18n/styles.json';
const STYLES = parseStyles(readFileSync(new URL(`../${STYLES_FILE}`, import.meta.url), 'utf8'));

/** A cast hands a message all its words for a seat, and each language takes those that its grammar needs. */
const FIRST_SEAT = ['who', 'whom', 'whose', 'me'];
const SECOND_SEAT = ['target', 'targets', 'atMe'];

/** Portuguese has a form for millions, which nothing here counts in. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

/**
 * @param {string} text
 * @returns {string[]}
 */
export function faultsOfEnglish(text) {
  return faultsOfTranslation(text, text, 'en');
}

/**
 * @param {string} english
 * @param {string} text
 * @param {string} tag
 * @returns {string[]}
 */
export function faultsOfTranslation(english, text, tag) {
  /** @type {[Argument[], Argument[]]} */
  let parsed;
  try {
    parsed = [argumentsIn(parse(english)), argumentsIn(parse(text))];
  } catch (error) {
    return [`is no ICU message (${String(error)})`];
  }
  const [given, used] = parsed;
  const lacking = given.filter((wanted) => wanted.type !== TYPE.tag && !used.some((own) => standsFor(own, wanted)));
  return [
    ...new Set([
      ...faultsOfSyntax(text),

      ...lacking.filter(({ value }) => !isPerson(value)).map(({ value }) => `leaves out {${value}}`),
      ...given.flatMap((wanted) => faultsOfFlattening(wanted, used)),
      ...used.flatMap((own) => faultsOfArgument(own, given, tag)),
    ]),
  ];
}

/**
 * The pages read only a part of ICU's syntax.
 * @param {string} text
 * @returns {string[]}
 */
function faultsOfSyntax(text) {
  const styled = [...text.matchAll(/\{\s*\w+\s*,\s*(number|date|time)\s*(?:,\s*(.*?)\s*)?\}/g)];
  return [
    ...(/'['{}<>#]/.test(text) ? ['escapes with a straight apostrophe, which the pages would show'] : []),
    ...(/,\s*offset:/.test(text) ? ['has an offset, which the pages do not read'] : []),
    ...styled
      .filter(([, type = '', style = '']) => !Object.hasOwn(STYLES[type] ?? {}, style))
      .map(([argument]) => `has ${argument}, whose style is not in ${STYLES_FILE}`),
  ];
}

/**
 * Where the English chooses among words by a value, printing that value is not enough.
 * @param {Argument} wanted
 * @param {Argument[]} used
 * @returns {string[]}
 */
function faultsOfFlattening(wanted, used) {
  const { type, value: name } = wanted;
  if (isPerson(name) || used.some((own) => own.value === name && own.type === type)) return [];
  if (wanted.type === TYPE.plural && wanted.pluralType === 'cardinal') return [`needs plural forms for {${name}}`];
  return type === TYPE.select ? [`needs the choices of {${name}}`] : [];
}

/**
 * @param {Argument} own
 * @param {Argument[]} given
 * @param {string} tag
 * @returns {string[]}
 */
function faultsOfArgument(own, given, tag) {
  const { value: name } = own;
  if (own.type === TYPE.tag) return name === 'b' ? [] : [`has <${name}>, and only <b> is known`];
  const models = given.filter(({ value }) => value === name);
  if (models.length === 0 && !given.some(({ value }) => !isPerson(value) && seatOf(value)?.includes(name)))
    return [`has {${name}}, which it is not given`];
  if (models.length > 0 && models.every((model) => isMoment(model) !== isMoment(own)))
    return [`and the English disagree on whether {${name}} is a date`];

  if (own.type !== TYPE.select && own.type !== TYPE.plural) return [];
  const forms = Object.keys(own.options);
  const english = models.flatMap((model) => ('options' in model ? Object.keys(model.options) : []));
  const [needed, allowed] =
    own.type === TYPE.plural
      ? pluralForms(new Intl.PluralRules(tag, { type: own.pluralType }), forms, english)
      : isPerson(name)
        ? [['yes'], ['yes', 'other']]
        : [english, english];
  return [
    ...needed.filter((form) => !forms.includes(form)).map((form) => `lacks the form "${form}" of {${name}}`),
    ...forms.filter((form) => !allowed.includes(form)).map((form) => `has a form "${form}" that {${name}} never takes`),
  ];
}

/**
 * A message that only tells none from some needs no more forms than that.
 * @param {Intl.PluralRules} rules
 * @param {string[]} forms
 * @param {string[]} english
 * @returns {[needed: string[], allowed: string[]]}
 */
function pluralForms(rules, forms, english) {
  const inflects = [...forms, ...english].some((form) => form !== 'other' && !form.startsWith('='));
  return [
    inflects ? COUNTS.map((count) => rules.select(count)) : [],
    [...rules.resolvedOptions().pluralCategories, ...forms.filter((form) => form.startsWith('='))],
  ];
}

/**
 * @param {Element[]} elements
 * @returns {Argument[]}
 */
function argumentsIn(elements) {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const branches = 'options' in element ? Object.values(element.options).flatMap(({ value }) => value) : [];
    return [element, ...argumentsIn('children' in element ? element.children : branches)];
  });
}

/** @type {(own: Argument, wanted: Argument) => boolean} */
const standsFor = ({ value }, wanted) =>
  !isPerson(value) && (value === wanted.value || (seatOf(wanted.value)?.includes(value) ?? false));

/** @type {(name: string) => string[] | undefined} */
const seatOf = (name) => [FIRST_SEAT, SECOND_SEAT].find((words) => words.includes(name));

/**
 * Whether it says "you or somebody else", which not every language needs to know.
 * @type {(name: string) => boolean}
 */
const isPerson = (name) => name === 'me' || name === 'atMe';

/** @type {(argument: Argument) => boolean} */
const isMoment = ({ type }) => type === TYPE.date || type === TYPE.time;
