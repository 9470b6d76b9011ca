import { IntlMessageFormat } from 'intl-messageformat';
import { Children, createContext, createElement, type ReactNode, useContext, useMemo } from 'react';

export type Locale = 'en';

/** ICU messages by key, for each language. A message may mark words with `<b>`. */
export type Catalogue<Key extends string> = Readonly<Record<Locale, Readonly<Record<Key, string>>>>;

/** Values are always shown as text, whatever characters they hold. */
export type MessageValues = Readonly<Record<string, string | number>>;

export interface Text<Key extends string> {
  (key: Key, values?: MessageValues): string;
  /** The same, with its emphasis. */
  rich(key: Key, values?: MessageValues): ReactNode;
  list(items: readonly string[]): string;
  readonly locale: Locale;
}

const REGIONS: Readonly<Record<Locale, string>> = { en: 'en-GB' };
const LocaleContext = createContext<Locale>('en');
const compiled = new Map<string, IntlMessageFormat>();

export function catalogue<Key extends string>(messages: Catalogue<Key>): Catalogue<Key> {
  return messages;
}

export function useText<Key extends string>(messages: Catalogue<Key>): Text<Key> {
  const locale = useContext(LocaleContext);
  return useMemo(() => textFor(messages, locale), [messages, locale]);
}

function textFor<Key extends string>(messages: Catalogue<Key>, locale: Locale): Text<Key> {
  const formatOf = (key: Key): IntlMessageFormat => {
    const message = messages[locale][key];
    const format = compiled.get(`${locale} ${message}`) ?? new IntlMessageFormat(message, locale);
    compiled.set(`${locale} ${message}`, format);
    return format;
  };
  const plain = (key: Key, values?: MessageValues): string =>
    [formatOf(key).format<string>({ ...values, b: (words) => words.join('') })].flat().join('');

  return Object.assign(plain, {
    locale,
    rich: (key: Key, values?: MessageValues) =>
      Children.toArray(
        formatOf(key).format<ReactNode>({ ...values, b: (words) => createElement('b', null, ...words) }),
      ),
    list: (items: readonly string[]) => new Intl.ListFormat(REGIONS[locale]).format(items),
  });
}
