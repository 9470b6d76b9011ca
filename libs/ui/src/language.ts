import { use, useLayoutEffect, useSyncExternalStore } from 'react';
import languages from './languages.json';

export type Locale = keyof typeof languages;

interface Language {
  /** In the language itself. */
  readonly name: string;
  /** For `lang`, plurals, dates and numbers. */
  readonly tag: string;
  /** Where lists follow another region's habit. */
  readonly listTag?: string;
}

/** Messages by catalogue and key. */
type Translation = Readonly<Record<string, Readonly<Record<string, string>> | undefined>>;

export const LANGUAGES: Readonly<Record<Locale, Language>> = languages;
export const LOCALES = Object.keys(languages) as Locale[];

const STORAGE_KEY = 'crumbtrail.language';
const FOLDER = '/translations';
const PATIENCE_MS = 15_000;

/**
 * Runs before the first paint. It takes the remembered language, or else the first of the browser's that we have. For
 * any but English, it hides the page and starts to fetch the translation.
 */
export const LANGUAGE_SCRIPT = `{
  const tags = ${JSON.stringify(Object.fromEntries(LOCALES.map((locale) => [locale, LANGUAGES[locale].tag])))};
  const wishes = [...navigator.languages, 'en'];
  try { wishes.unshift(localStorage.getItem('${STORAGE_KEY}') ?? ''); } catch {}
  const locale = wishes.map((wish) => wish.split('-')[0].toLowerCase()).find((wish) => Object.hasOwn(tags, wish));
  if (locale !== 'en') {
    document.documentElement.lang = tags[locale];
    document.documentElement.dataset.translating = locale;
    const link = { rel: 'preload', as: 'fetch', crossOrigin: '', href: '${FOLDER}/' + locale + '.json' };
    document.head.append(Object.assign(document.createElement('link'), link));
  }
}`;

const translations = new Map<Locale, Translation>([['en', {}]]);
const listeners = new Set<() => void>();
let current: Locale = 'en';
let wanted: Locale = 'en';
let arrival: Promise<void> | undefined;

export function useLocale(): Locale {
  return useSyncExternalStore(
    subscribe,
    () => current,
    () => 'en',
  );
}

export function translated(locale: Locale, catalogue: string, key: string): string | undefined {
  return translations.get(locale)?.[catalogue]?.[key];
}

/**
 * For the root of a page. It holds hydration back until the translation is here, and shows the page once that is on
 * it. If none comes, the page is shown in English.
 */
export function useArrivalInLanguage(): void {
  const locale = useLocale();
  if (typeof document !== 'undefined') {
    const first = LOCALES.find((known) => known === document.documentElement.dataset.translating);
    if (first) arrival ??= speak(first).catch(() => undefined);
    if (arrival) use(arrival);
  }
  useLayoutEffect(() => {
    if (locale !== current) return;
    document.documentElement.lang = LANGUAGES[locale].tag;
    delete document.documentElement.dataset.translating;
  }, [locale]);
}

/** Rejects, and changes nothing, if the translation cannot be fetched. */
export async function chooseLanguage(locale: Locale): Promise<void> {
  await speak(locale);
  try {
    localStorage.setItem(STORAGE_KEY, current);
  } catch {
    // Storage can be forbidden, and the choice then holds for this page.
  }
}

async function speak(locale: Locale): Promise<void> {
  wanted = locale;
  if (!translations.has(locale)) {
    const response = await fetch(`${FOLDER}/${locale}.json`, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(`The server has no translation for "${locale}"`);
    translations.set(locale, (await response.json()) as Translation);
  }
  if (wanted !== locale) return;
  current = locale;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
