import type { MatchResult } from '@crumbtrail/protocol';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One for each user, for all the games that they wait for. `tableId` is set during the ready check. */
@Entity('queue_entries')
export class QueueEntry {
  @PrimaryColumn('text') userId!: string;
  /** By game, their favourite first. */
  @Column('json') ratings!: Readonly<Record<string, number>>;
  @Column('bigint') joinedAt!: number;
  /** When its user last had a socket open, or asked about the queue. */
  @Column('bigint') seenAt!: number;
  @Column('text', { nullable: true }) tableId!: string | null;
  /** The session that joined. The entry ends with it. */
  @Column('text', { nullable: true }) tokenHash!: string | null;
  @Column('integer', { default: 0 }) setbacks!: number;
}

/** A ready check that its user declined or missed. */
@Entity('queue_declines')
export class DeclineRow {
  @PrimaryColumn('text') userId!: string;
  @PrimaryColumn('text') tableId!: string;
  @Column('bigint') at!: number;
  @Column('boolean') missed!: boolean;
}

@Entity('ratings')
export class RatingRow {
  @PrimaryColumn('text') userId!: string;
  @PrimaryColumn('text') game!: string;
  @Column('double precision') mu!: number;
  @Column('double precision') sigma!: number;
  @Column('integer') rating!: number;
  @Column('boolean') provisional!: boolean;
  @Column('integer') matches!: number;
  @Column('integer') wins!: number;
  @Column('bigint') lastPlayedAt!: number;
  @Column('json') statistics!: Readonly<Record<string, number>>;
}

/** The columns of a match that hold its result. `rated` is null until that is recorded. */
@Entity('matches')
export class MatchResultRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') game!: string;
  @Column('bigint', { nullable: true }) endedAt!: number | null;
  @Column('text', { nullable: true }) rated!: MatchResult['rated'] | null;
  @Column('integer', { nullable: true }) resultNumber!: number | null;
  /** The key of its company, of any size. */
  @Column('text', { nullable: true }) pair!: string | null;
  @Column('boolean') voided!: boolean;
}

/** A moment in a ranked match when one player's reaction helped another. */
@Entity('rescues')
export class RescueRow {
  @PrimaryColumn('text') matchId!: string;
  @PrimaryColumn('integer') seq!: number;
  @Column('text') byId!: string;
  @Column('text') ofId!: string;
  @Column('bigint') at!: number;
}

/** A rebuild that has begun to rewrite a game's results from this index on. */
@Entity('refolds')
export class UnfinishedRebuildRow {
  @PrimaryColumn('text') game!: string;
  @Column('integer') fromIndex!: number;
}
