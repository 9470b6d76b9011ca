/** The languages in which the server can word its webhook's messages and its links' previews. */
export const LANGUAGES = ['en', 'pl', 'pt'] as const;

export type Language = (typeof LANGUAGES)[number];

const LISTS: Readonly<Record<Language, Intl.ListFormat>> = {
  en: new Intl.ListFormat('en-GB'),
  pl: new Intl.ListFormat('pl'),
  pt: new Intl.ListFormat('pt-BR'),
};

/** Joins names as a sentence does: "Ada, Bob and Cy". */
export function listIn(language: Language, items: readonly string[]): string {
  return LISTS[language].format(items);
}
