import type { Card } from '@crumbtrail/engine';
import type { BotLevel, Clock, Departure, MatchResult, Role, Visibility } from '@crumbtrail/protocol';
import { Column, Entity, PrimaryColumn } from 'typeorm';

// The migrations define the schema. What has no entity here is read and written in SQL.

@Entity('users')
export class UserRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  @Column('text', { name: 'name_key', nullable: true }) nameKey!: string | null;
  @Column('text', { name: 'password_hash', nullable: true }) passwordHash!: string | null;
  @Column('text', { name: 'recovery_hash', nullable: true }) recoveryHash!: string | null;
  @Column('bigint', { name: 'created_at' }) createdAt!: number;
  @Column('text', { default: 'player' }) role!: Role;
}

@Entity('sessions')
export class SessionRow {
  @PrimaryColumn('text', { name: 'token_hash' }) tokenHash!: string;
  @Column('text') id!: string;
  @Column('text', { name: 'user_id' }) userId!: string;
  @Column('bigint', { name: 'created_at' }) createdAt!: number;
}

@Entity('card_sets')
export class CardSetRow {
  @PrimaryColumn('text') hash!: string;
  @Column('text') game!: string;
  @Column('json') cards!: readonly Card[];
}

@Entity('tables')
export class TableRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') game!: string;
  @Column('integer', { name: 'seat_count' }) seatCount!: number;
  @Column('text', { name: 'host_id', nullable: true }) hostId!: string | null;
  @Column('text', { name: 'card_set' }) cardSet!: string;
  @Column('json') clock!: Clock;
  @Column('boolean', { name: 'untimed_when_alone' }) untimedWhenAlone!: boolean;
  @Column('text') visibility!: Visibility;
  @Column('text') key!: string;
  @Column('boolean') ranked!: boolean;
  @Column('bigint', { name: 'ready_by', nullable: true }) readyBy!: number | null;
  @Column('text') seed!: string;
  @Column('text') commitment!: string;
  @Column('text', { name: 'match_id', nullable: true }) matchId!: string | null;
  @Column('text', { name: 'last_match_id', nullable: true }) lastMatchId!: string | null;
  @Column('bigint', { name: 'touched_at' }) touchedAt!: number;
}

@Entity('table_members')
export class TableMemberRow {
  @PrimaryColumn('text', { name: 'table_id' }) tableId!: string;
  @PrimaryColumn('text', { name: 'user_id' }) userId!: string;
  @Column('bigint', { name: 'waiting_since', nullable: true }) waitingSince!: number | null;
}

@Entity('matches')
export class MatchRow {
  @PrimaryColumn('text') id!: string;
  @Column('text', { name: 'table_id' }) tableId!: string;
  @Column('text') game!: string;
  @Column('integer', { name: 'rules_version' }) rulesVersion!: number;
  @Column('text', { name: 'card_set' }) cardSet!: string;
  @Column('text') seed!: string;
  @Column('text') commitment!: string;
  @Column('json') nonces!: readonly (string | null)[];
  @Column('json') clock!: Clock;
  @Column('boolean') ranked!: boolean;
  @Column('text') visibility!: Visibility;
  @Column('bigint', { name: 'started_at' }) startedAt!: number;
  @Column('bigint', { name: 'ended_at', nullable: true }) endedAt!: number | null;
  @Column('text', { nullable: true }) rated!: MatchResult['rated'] | null;
  @Column('integer', { name: 'result_number', nullable: true }) resultNumber!: number | null;
  @Column('text', { nullable: true }) pair!: string | null;
  /** Only a new fold of the ratings reads it, in SQL. */
  @Column('json', { nullable: true, select: false }) finish!: object | null;
  @Column('boolean', { default: false }) voided!: boolean;
}

@Entity('match_seats')
export class MatchSeatRow {
  @PrimaryColumn('text', { name: 'match_id' }) matchId!: string;
  @PrimaryColumn('integer') seat!: number;
  @Column('text', { name: 'user_id', nullable: true }) userId!: string | null;
  @Column('text', { nullable: true }) bot!: BotLevel | null;
  @Column('text') game!: string;
  @Column('boolean') listed!: boolean;
  @Column('bigint', { name: 'started_at' }) startedAt!: number;
  @Column('integer', { nullable: true }) place!: number | null;
  @Column('boolean', { nullable: true }) won!: boolean | null;
  @Column('text', { nullable: true }) departure!: Departure | null;
  @Column('bigint', { name: 'left_ranked_at', nullable: true }) leftRankedAt!: number | null;
  @Column('integer', { name: 'result_number', nullable: true }) resultNumber!: number | null;
  @Column('integer', { name: 'rating_before', nullable: true }) ratingBefore!: number | null;
  @Column('integer', { name: 'rating_after', nullable: true }) ratingAfter!: number | null;
}

@Entity('ratings')
export class RatingRow {
  @PrimaryColumn('text', { name: 'user_id' }) userId!: string;
  @PrimaryColumn('text') game!: string;
  @Column('double precision') mu!: number;
  @Column('double precision') sigma!: number;
  @Column('integer') rating!: number;
  @Column('boolean') provisional!: boolean;
  @Column('integer') matches!: number;
  @Column('integer') wins!: number;
  @Column('bigint', { name: 'last_played_at' }) lastPlayedAt!: number;
  @Column('json') statistics!: Readonly<Record<string, number>>;
}

@Entity('remarks')
export class RemarkRow {
  @PrimaryColumn('text', { name: 'match_id' }) matchId!: string;
  @PrimaryColumn('integer') seat!: number;
  @PrimaryColumn('integer') number!: number;
  @Column('integer', { name: 'after_seq' }) afterSeq!: number;
  @Column('bigint') at!: number;
  @Column('text', { nullable: true }) line!: string | null;
  @Column('text', { nullable: true }) text!: string | null;
  @Column('text', { name: 'hidden_by', nullable: true }) hiddenBy!: string | null;
}

export const entities = [
  UserRow,
  SessionRow,
  CardSetRow,
  TableRow,
  TableMemberRow,
  MatchRow,
  MatchSeatRow,
  RatingRow,
  RemarkRow,
];
