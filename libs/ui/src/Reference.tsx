import type { Card, CardId } from '@crumbtrail/engine';
import type { ReactNode } from 'react';
import { classes } from './classes';
import { Icon } from './Icon';
import { messages } from './messages';
import styles from './Reference.module.css';
import { useText } from './text';

const SOURCES = ['book', 'ruling', 'house'] as const;

type Source = (typeof SOURCES)[number];

export interface RuleSection {
  readonly title: string;
  readonly icon: string;
  readonly example?: ReactNode;
  /** `cites` holds the numbers by which refusals and tests name the rule. */
  readonly rules: readonly { readonly source: Source; readonly cites: string; readonly words: ReactNode }[];
}

/** A game's rules, each marked with where it comes from. */
export function RulesText({ summary, sections }: { summary: ReactNode; sections: readonly RuleSection[] }): ReactNode {
  const t = useText(messages);
  const badge = (source: Source): ReactNode => (
    <span className={classes(styles.badge, styles[source])}>{t(`source.${source}`)}</span>
  );
  return (
    <div className={styles.rules}>
      <p className={styles.summary}>{summary}</p>
      <ul className={styles.legend}>
        {SOURCES.map((source) => (
          <li key={source}>
            {badge(source)} {t(`source.${source}.means`)}
          </li>
        ))}
      </ul>
      {sections.map(({ title, icon, example, rules }) => (
        <section key={title}>
          <h2>
            <Icon name={icon} /> {title}
          </h2>
          {example}
          <ul>
            {rules.map(({ source, cites, words }, index) => (
              <li key={index}>
                {badge(source)}
                <p>
                  {words} <small>{cites}</small>
                </p>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

export interface GalleryGroup {
  readonly title: string;
  readonly blurb: string;
  readonly cards: readonly (Card & { readonly fromRulebook: readonly string[] })[];
}

export function Gallery({
  groups,
  children,
}: {
  groups: readonly GalleryGroup[];
  children: (card: CardId) => ReactNode;
}): ReactNode {
  const t = useText(messages);
  const originOf = (facts: readonly string[]): string =>
    facts.length > 0
      ? t('gallery.fromBook', { facts: t.list(facts.map((fact) => t('gallery.fact', { fact }))) })
      : t('gallery.ours');
  return (
    <div className={styles.gallery}>
      <p className={styles.summary}>{t.rich('gallery.intro')}</p>
      {groups.map(({ title, blurb, cards }) => (
        <section key={title}>
          <h2>{title}</h2>
          <p>{blurb}</p>
          <ul>
            {cards.map(({ id, count, fromRulebook }) => (
              <li key={id}>
                <div>{children(id)}</div>
                <b>{t('copies', { count })}</b>
                <small>{originOf(fromRulebook)}</small>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
