import { type Language, listIn } from '../../platform/languages';
import { plainText } from './plain-text';

// The parts of a message that every feature words alike, in Discord's markdown.

/** `somebody` is erased or banned, or hides and is in no public match yet. */
export type Who = { readonly name: string } | 'somebody' | 'bot';

export interface WordedSite {
  readonly name: string;
  readonly origin: string;
  readonly language: Language;
}

const isFewInPolish = (count: number): boolean => new Intl.PluralRules('pl').select(count) === 'few';

/** For one or more people who are not named, and for one or more bots. */
const COUNTS: Readonly<Record<Language, Record<'unnamed' | 'bots', (count: number) => string>>> = {
  en: {
    unnamed: (count) => (count === 1 ? 'somebody' : `${count} others`),
    bots: (count) => (count === 1 ? 'a bot' : `${count} bots`),
  },
  pl: {
    unnamed: (count) => (count === 1 ? 'ktoś' : `${count} ${isFewInPolish(count) ? 'inne osoby' : 'innych osób'}`),
    bots: (count) => (count === 1 ? 'bot' : `${count} ${isFewInPolish(count) ? 'boty' : 'botów'}`),
  },
  pt: {
    unnamed: (count) => (count === 1 ? 'alguém' : `outras ${count} pessoas`),
    bots: (count) => (count === 1 ? 'um bot' : `${count} bots`),
  },
};

/** Names first, then how many are not named, with `more` of them, then the bots. */
export function companyIn(language: Language, who: readonly Who[], more = 0): string {
  const unnamed = more + who.filter((one) => one === 'somebody').length;
  const bots = who.filter((one) => one === 'bot').length;
  return listIn(language, [
    ...who.flatMap((one) => (typeof one === 'string' ? [] : plainText(one.name))),
    ...(unnamed > 0 ? [COUNTS[language].unnamed(unnamed)] : []),
    ...(bots > 0 ? [COUNTS[language].bots(bots)] : []),
  ]);
}

/** For the start of a sentence. A name keeps its own case. */
export function subjectIn(language: Language, who: readonly Who[], more = 0): string {
  const company = companyIn(language, who, more);
  return who.some((one) => typeof one !== 'string') ? company : company.replace(/^./, (first) => first.toUpperCase());
}

export function linkTo({ name, origin }: WordedSite, phrase: (site: string) => string, path: string): string {
  return `${phrase(plainText(name))}: ${origin}${path}`;
}
