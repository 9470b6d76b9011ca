import type { Card } from '@crumbtrail/engine';
import type { BotLevel, Clock } from '@crumbtrail/protocol';
import { Column, Entity, PrimaryColumn } from 'typeorm';

// The migrations define the schema. The log and the attempts have no entity: match-store.ts speaks SQL to them.

@Entity('users')
export class UserRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  @Column('bigint', { name: 'created_at' }) createdAt!: number;
}

@Entity('sessions')
export class SessionRow {
  @PrimaryColumn('text', { name: 'token_hash' }) tokenHash!: string;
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
  @Column('text') seed!: string;
  @Column('text') commitment!: string;
  @Column('text', { name: 'match_id', nullable: true }) matchId!: string | null;
  @Column('text', { name: 'rematch_id', nullable: true }) rematchId!: string | null;
  @Column('bigint', { name: 'created_at' }) createdAt!: number;
}

@Entity('table_seats')
export class TableSeatRow {
  @PrimaryColumn('text', { name: 'table_id' }) tableId!: string;
  @PrimaryColumn('integer') seat!: number;
  @Column('text', { name: 'user_id', nullable: true }) userId!: string | null;
  @Column('text', { nullable: true }) bot!: BotLevel | null;
  @Column('text', { nullable: true }) nonce!: string | null;
  @Column('bigint', { name: 'taken_at' }) takenAt!: number;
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
  @Column('bigint', { name: 'started_at' }) startedAt!: number;
  @Column('bigint', { name: 'ended_at', nullable: true }) endedAt!: number | null;
}

@Entity('match_seats')
export class MatchSeatRow {
  @PrimaryColumn('text', { name: 'match_id' }) matchId!: string;
  @PrimaryColumn('integer') seat!: number;
  @Column('text', { name: 'user_id', nullable: true }) userId!: string | null;
  @Column('text', { nullable: true }) bot!: BotLevel | null;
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
}

export const entities = [UserRow, SessionRow, CardSetRow, TableRow, TableSeatRow, MatchRow, MatchSeatRow, RemarkRow];
