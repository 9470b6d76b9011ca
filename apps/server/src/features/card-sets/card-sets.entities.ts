import type { Card } from '@crumbtrail/engine';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A set that a table has used. It is named by its content and never changes, so an old match always finds its cards. */
@Entity('card_sets')
export class CardSetRow {
  @PrimaryColumn('text') hash!: string;
  @Column('text') game!: string;
  @Column('json') cards!: readonly Card[];
}

/** A user's upload, which they can remove. */
@Entity('own_card_sets')
export class OwnCardSetRow {
  @PrimaryColumn('text') userId!: string;
  @PrimaryColumn('text') hash!: string;
  @Column('text') game!: string;
  @Column('text') title!: string;
  @Column('json') cards!: readonly Card[];
  @Column('bigint') addedAt!: number;
}
