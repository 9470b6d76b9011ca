import { type Card, type CardId, sum } from '@crumbtrail/engine';
import type { ReactNode } from 'react';
import { classes } from '../controls/classes';
import { Icon } from '../controls/Icon';
import { useText } from '../i18n/text';
import { type CardChange, changeTo, playsAsHouseSet } from './card-changes';
import { messages } from './messages';
import styles from './Reference.module.css';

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

interface GalleryGroup {
  readonly title: string;
  readonly blurb: string;
  readonly cards: readonly (Card & { readonly fromRulebook: readonly string[] })[];
}

/** The house set with what the book says of each card, or another set with how each differs. */
export function Gallery({
  groups,
  houseCards,
  children,
}: {
  groups: readonly GalleryGroup[];
  houseCards: readonly Card[];
  children: (card: CardId) => ReactNode;
}): ReactNode {
  const t = useText(messages);
  const all = groups.flatMap(({ cards }) => cards);
  const isHouseSet = playsAsHouseSet(all, houseCards);
  const originOf = (facts: readonly string[]): string =>
    facts.length > 0
      ? t('gallery.fromBook', { facts: t.list(facts.map((fact) => t('gallery.fact', { fact }))) })
      : t('gallery.ours');
  const mark = (card: Card): ReactNode => {
    const change = changeTo(card, houseCards);
    return change !== 'same' && <span className={classes(styles.badge, styles[change])}>{t(`gallery.${change}`)}</span>;
  };
  return (
    <div className={styles.gallery}>
      {isHouseSet ? (
        <p className={styles.summary}>{t.rich('gallery.intro')}</p>
      ) : (
        <Changes cards={all} {...{ houseCards }} />
      )}
      {groups
        .filter(({ cards }) => cards.length > 0)
        .map(({ title, blurb, cards }) => (
          <section key={title}>
            <h2>{title}</h2>
            <p>{blurb}</p>
            <ul>
              {cards.map((card) => (
                <li key={card.id}>
                  <div>{children(card.id)}</div>
                  <b>{t('copies', { count: card.count })}</b>
                  {isHouseSet ? <small>{originOf(card.fromRulebook)}</small> : mark(card)}
                </li>
              ))}
            </ul>
          </section>
        ))}
    </div>
  );
}

function Changes({ cards, houseCards }: { cards: readonly Card[]; houseCards: readonly Card[] }): ReactNode {
  const t = useText(messages);
  const count = (change: CardChange): number => cards.filter((card) => changeTo(card, houseCards) === change).length;
  const gone = houseCards.filter(({ id }) => !cards.some((card) => card.id === id));
  const copies = sum(cards.map((card) => card.count));
  return (
    <p className={styles.summary}>
      {t.rich('gallery.changes', {
        cards: cards.length,
        copies,
        added: count('new'),
        changed: count('changed'),
        gone: gone.length,
      })}
    </p>
  );
}
