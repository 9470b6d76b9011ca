import type { ReactNode } from 'react';
import type { Text } from '../i18n/text';
import type { RuleSection } from './Reference';

type Rule<Key> = readonly [key: Key, source: RuleSection['rules'][number]['source'], cites: string];

/** A section of a rules page, by the keys of its messages. */
export interface RuleOutline<Key extends string> {
  readonly title: Key;
  readonly icon: string;
  readonly example?: readonly string[];
  readonly rules: readonly Rule<Key>[];
}

export function ruleSections<Key extends string>(
  outline: readonly RuleOutline<Key>[],
  t: Text<Key>,
  showCards: (cards: readonly string[]) => ReactNode,
): RuleSection[] {
  return outline.map(({ title, icon, example, rules }) => ({
    title: t(title),
    icon,
    example: example && showCards(example),
    rules: rules.map(([key, source, cites]) => ({ source, cites, words: t.rich(key) })),
  }));
}
