import type { Finding, LoggedAction, LogSubject, Measure, Reason } from '@crumbtrail/protocol';
import { Column, Entity, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';

/** Whatever a moderator did, verdicts included. */
@Entity('measures')
export class MeasureRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') kind!: Measure['kind'];
  @Column('text') byId!: string;
  @Column('bigint') at!: number;
  @Column('text') note!: string;
  @Column('text', { nullable: true }) userId!: string | null;
  @Column('text', { nullable: true }) otherId!: string | null;
  @Column('text', { nullable: true }) matchId!: string | null;
  @Column('text', { nullable: true }) tableId!: string | null;
  @Column('text', { nullable: true }) disputeId!: string | null;
  @Column('text', { nullable: true }) cardSet!: string | null;
  @Column('text', { nullable: true }) cardId!: string | null;
  @Column('bigint', { nullable: true }) until!: number | null;
  /** A user's name that was reset, or a card's that is hidden. */
  @Column('text', { nullable: true }) formerName!: string | null;
  @Column('text', { nullable: true }) formerKey!: string | null;
  @Column('bigint', { nullable: true }) reversedAt!: number | null;
}

/** `finding` and `urgency` are null until its match is over. */
@Entity('disputes')
export class DisputeRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') matchId!: string;
  @Column('integer') chain!: number;
  @Column('integer') seq!: number;
  @Column('integer') seat!: number;
  @Column('text') userId!: string;
  @Column('text') reason!: Reason;
  @Column('text') text!: string;
  @Column('bigint') at!: number;
  @Column('text', { nullable: true }) finding!: Finding['kind'] | null;
  @Column('bigint', { nullable: true }) urgency!: number | null;
  @Column('text', { nullable: true }) claimedBy!: string | null;
  @Column('bigint', { nullable: true }) claimedUntil!: number | null;
  @Column('text', { nullable: true }) verdictId!: string | null;
}

@Entity('moderation_log')
export class LogRow {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' }) id!: number;
  @Column('bigint') at!: number;
  @Column('text') byId!: string;
  @Column('text') action!: LoggedAction;
  @Column('json') subject!: LogSubject;
}
