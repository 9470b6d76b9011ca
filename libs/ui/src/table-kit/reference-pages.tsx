import { type Card, type CardBook, cardBook, type CardId, type HouseSets } from '@crumbtrail/engine';
import { type ComponentType, type Context, type ReactNode, useMemo } from 'react';
import { type Catalogue, useText } from '../i18n/text';
import { nearestHouseSet } from './card-changes';
import { CardShelf } from './CardShelf';
import type { CardsProps, GameInfo } from './game-ui';
import { Gallery, type RuleSection, RulesText } from './Reference';

type Rule<Key> = readonly [key: Key, source: RuleSection['rules'][number]['source'], cites: string];

/** A section of a rules page, by the keys of its messages. */
export interface RuleOutline<Key extends string> {
  readonly title: Key;
  readonly icon: string;
  readonly example?: readonly CardId[];
  readonly rules: readonly Rule<Key>[];
}

interface ReferenceOutline<GameCard extends Card, Key extends string, Group extends string> {
  readonly game: HouseSets<GameCard>;
  readonly text: Catalogue<NoInfer<Key | 'summary' | `group.${Group}` | `group.${Group}.blurb`>>;
  readonly sections: readonly RuleOutline<Key>[];
  /** The headings of the cards page, in order. */
  readonly groups: readonly Group[];
  readonly groupOf: (card: GameCard) => Group;
  /** Where `CardFace` finds its set. */
  readonly CardsInPlay: Context<CardBook<GameCard>>;
  readonly CardFace: ComponentType<{ id: CardId }>;
}

/** A game's rules page and its cards page. */
export function referencePages<
  GameCard extends Card & { readonly fromRulebook: readonly string[] },
  Key extends string,
  Group extends string,
>(outline: ReferenceOutline<GameCard, Key, Group>): Pick<GameInfo, 'Rules' | 'Cards'> {
  const { game, text, sections, groups, groupOf, CardsInPlay, CardFace } = outline;
  const houseBook = cardBook(game.houseCards);
  const face = (id: CardId): ReactNode => <CardFace id={id} />;

  function Rules(): ReactNode {
    const t = useText(text);
    const worded = sections.map(({ title, icon, example, rules }) => ({
      title: t(title),
      icon,
      example: example && <CardShelf cards={example}>{face}</CardShelf>,
      rules: rules.map(([key, source, cites]) => ({ source, cites, words: t.rich(key) })),
    }));
    // The examples are house cards, which the set in play may lack.
    return (
      <CardsInPlay value={houseBook}>
        <RulesText summary={t.rich('summary')} sections={worded} />
      </CardsInPlay>
    );
  }

  function Cards({ cards = game.houseCards, houseCards = nearestHouseSet(cards, game) }: CardsProps): ReactNode {
    const t = useText(text);
    const book = useMemo(() => cardBook(cards as readonly GameCard[]), [cards]);
    const worded = groups.map((group) => ({
      title: t(`group.${group}`),
      blurb: t(`group.${group}.blurb`),
      cards: [...book.values()].filter((card) => groupOf(card) === group),
    }));
    return (
      <CardsInPlay value={book}>
        <Gallery groups={worded} houseCards={houseCards}>
          {face}
        </Gallery>
      </CardsInPlay>
    );
  }

  return { Rules, Cards };
}
