import type { Card, CardId } from './game';

/** A card as one spreadsheet row. `numbers` and `links` are keyed by column name. */
export interface CardRow extends Card {
  readonly kind: string;
  readonly effect: string | null;
  readonly numbers: Readonly<Record<string, number>>;
  readonly links: Readonly<Record<string, readonly CardId[]>>;
  readonly fromRulebook: readonly string[];
}

/** A column of whole numbers, from 0. */
export interface NumberColumn {
  readonly name: string;
  readonly most: number;
}

/** A column that names `size` other cards, all of one kind. */
export interface LinkColumn {
  readonly name: string;
  readonly kind: string;
  readonly size: number;
  /** How many cards may link to the same group of cards. */
  readonly sharedBy?: number;
}

/** What a game's card sets may hold. Its limits keep every match playable and every `legal` list short. */
export interface CardSchema<GameCard extends Card = Card> {
  /** The effects allowed for each kind of card. Null allows a card with no effect. */
  readonly kinds: Readonly<Record<string, readonly (string | null)[]>>;
  readonly numbers: readonly NumberColumn[];
  readonly links: readonly LinkColumn[];
  /** Minimums: the fewest copies that these kinds must total. */
  readonly floors: readonly { readonly kinds: readonly string[]; readonly least: number }[];
  /** Maximums: the most distinct cards that may share a kind or an effect. */
  readonly ceilings: readonly { readonly column: 'kind' | 'effect'; readonly value: string; readonly most: number }[];
  /** The number and link columns that apply to a card of this kind and effect. */
  columnsOf(kind: string, effect: string | null): readonly string[];
  /** Converts a row that has already been validated against this schema. */
  toCard(row: CardRow): GameCard;
  toRow(card: GameCard): CardRow;
}
