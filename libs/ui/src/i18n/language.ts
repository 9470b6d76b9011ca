import { use, useLayoutEffect, useSyncExternalStore } from 'react';
import { createListeners } from '../state/listeners';
import languages from './languages.json';

export type Locale = keyof typeof languages;

interface Language {
  /** In the language itself. */
  readonly name: string;
  /** For `lang`, plurals, dates and numbers. */
  readonly tag: string;
  /** The tag for formatting lists, if it differs from `tag`. */
  readonly listTag?: string;
  /** A sample of its letters beyond Latin-1, so that a table can fetch their fonts early. */
  readonly letters?: string;
}

/** Messages by catalogue and key. */
type Translation = Readonly<Record<string, Readonly<Record<string, string>> | undefined>>;

export const LANGUAGES: Readonly<Record<Locale, Language>> = languages;
export const LOCALES = Object.keys(languages) as Locale[];

const STORAGE_KEY = 'crumbtrail.language';
const FOLDER = '/translations';
const TIMEOUT_MS = 15_000;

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

const translations = new Map<Locale, Translation>();
/** The folders that hold the translations in use: the site's, and that of each game that has been shown. */
const folders = new Set([FOLDER]);
const requests = new Map<string, Promise<void>>();
const { subscribe, notify } = createListeners();
let current: Locale = 'en';
let wanted: Locale = 'en';
let initialLoad: Promise<void> | undefined;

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
 * Call this once, at the root. It suspends hydration until the translation has loaded, and then unhides the page. If
 * the fetch fails, the page is shown in English.
 */
export function useInitialLanguage(): void {
  const locale = useLocale();
  if (typeof document !== 'undefined') {
    const first = LOCALES.find((known) => known === document.documentElement.dataset.translating);
    if (first) initialLoad ??= switchTo(first).catch(() => undefined);
    if (initialLoad) use(initialLoad);
  }
  useLayoutEffect(() => {
    if (locale !== current) return;
    document.documentElement.lang = LANGUAGES[locale].tag;
    delete document.documentElement.dataset.translating;
  }, [locale]);
}

/** Rejects, and changes nothing, if the translation cannot be fetched. */
export async function chooseLanguage(locale: Locale): Promise<void> {
  await switchTo(locale);
  try {
    localStorage.setItem(STORAGE_KEY, current);
  } catch {
    // Storage can be forbidden, and the choice then holds for this page.
  }
}

/** Fetches the catalogues whose names start with `bundle/`. If that fails they stay in English, until the next call. */
export async function addTranslationBundle(bundle: string): Promise<void> {
  const folder = `${FOLDER}/${bundle}`;
  folders.add(folder);
  await Promise.allSettled([current, wanted].map((locale) => fetchOnce(folder, locale)));
}

async function fetchOnce(folder: string, locale: Locale): Promise<void> {
  if (locale === 'en') return;
  const address = `${folder}/${locale}.json`;
  const fetchFile = async (): Promise<void> => {
    const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`The server has no ${address}`);
    const added = (await response.json()) as Translation;
    translations.set(locale, { ...translations.get(locale), ...added });
  };
  const request = requests.get(address) ?? fetchFile();
  requests.set(address, request);
  request.catch(() => requests.delete(address));
  await request;
}

async function switchTo(locale: Locale): Promise<void> {
  wanted = locale;
  await Promise.all([...folders].map((folder) => fetchOnce(folder, locale)));
  if (wanted !== locale) return;
  current = locale;
  notify();
}
