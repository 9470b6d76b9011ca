import type { Card, CardId } from './game';

/** A card as a row of a spreadsheet has it. `numbers` and `links` go by column. */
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
  /** How many cards may name the same ones. */
  readonly sharedBy?: number;
}

/** What a game's card sets may hold. Its limits keep every match playable and every `legal` list short. */
export interface CardSchema<GameCard extends Card = Card> {
  /** The effects that each kind may have. Null lets it have none. */
  readonly kinds: Readonly<Record<string, readonly (string | null)[]>>;
  readonly numbers: readonly NumberColumn[];
  readonly links: readonly LinkColumn[];
  /** The copies that some kinds must have between them. */
  readonly floors: readonly { readonly kinds: readonly string[]; readonly least: number }[];
  /** How many different cards may have one kind or effect. */
  readonly ceilings: readonly { readonly column: 'kind' | 'effect'; readonly value: string; readonly most: number }[];
  /** The number and link columns that mean something on such a card. */
  columnsOf(kind: string, effect: string | null): readonly string[];
  /** For a row that keeps to all of the above. */
  toCard(row: CardRow): GameCard;
  toRow(card: GameCard): CardRow;
}
