import { type ReactNode, useMemo } from 'react';
import { compile, type Message, type MessageValues, type Run, wordsOf } from './icu';
import { LANGUAGES, type Locale, translated, useLocale } from './language';

export type { MessageValues };

/** ICU messages by key. A message may mark words with `<b>`. Its translations are in JSON files beside it. */
export interface Catalogue<Key extends string> {
  /** The key of its translations, so it must be unique. A name that starts with `GAME/` is fetched with that game. */
  readonly name: string;
  readonly en: Readonly<Record<Key, string>>;
}

export interface Text<Key extends string> {
  (key: Key, values?: MessageValues): string;
  /** The message as React nodes, with its `<b>` marks. */
  rich(key: Key, values?: MessageValues): ReactNode;
  list(items: readonly string[]): string;
  /** A list with "or". */
  either(items: readonly string[]): string;
  readonly locale: Locale;
}

const compiled = new Map<string, Message>();

export function catalogue<Key extends string>(name: string, { en }: Pick<Catalogue<Key>, 'en'>): Catalogue<Key> {
  return { name, en };
}

export function useText<Key extends string>(messages: Catalogue<Key>): Text<Key> {
  const locale = useLocale();
  return useMemo(() => textFor(messages, locale), [messages, locale]);
}

export function textFor<Key extends string>(messages: Catalogue<Key>, locale: Locale): Text<Key> {
  const { tag, listTag = tag } = LANGUAGES[locale];
  const runsOf = (key: Key, values?: MessageValues): Run[] => {
    const message = translated(locale, messages.name, key) ?? messages.en[key];
    const format = compiled.get(`${locale} ${message}`) ?? compile(message, tag);
    compiled.set(`${locale} ${message}`, format);
    return withoutDoubledStops(format(values ?? {}));
  };

  return Object.assign((key: Key, values?: MessageValues) => wordsOf(runsOf(key, values)), {
    locale,
    rich: (key: Key, values?: MessageValues) =>
      runsOf(key, values).map(({ words, isBold }, index) => (isBold ? <b key={index}>{words}</b> : words)),
    list: (items: readonly string[]) => new Intl.ListFormat(listTag).format(items),
    either: (items: readonly string[]) => new Intl.ListFormat(listTag, { type: 'disjunction' }).format(items),
  });
}

/** A name such as "Hands Off!" may end a sentence, which then needs no full stop of its own. */
function withoutDoubledStops(runs: readonly Run[]): Run[] {
  return runs.map((run, index) => {
    const followsMark = /[!?]$/.test(runs[index - 1]?.words ?? '');
    const words = run.words.replace(/(?<=[!?])\.$/, '');
    return { ...run, words: followsMark ? words.replace(/^\.(?= |$)/, '') : words };
  });
}
