import type { TableClock } from '@crumbtrail/match';
import type { Visibility } from '@crumbtrail/protocol';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('tables')
export class TableRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') game!: string;
  @Column('integer') seatCount!: number;
  @Column('text', { nullable: true }) hostId!: string | null;
  @Column('text') cardSet!: string;
  @Column('json') clock!: TableClock;
  @Column('boolean') untimedWhenAlone!: boolean;
  @Column('text') visibility!: Visibility;
  @Column('text') key!: string;
  @Column('boolean') inviteOnScreen!: boolean;
  /** Whether the queue made it. */
  @Column('boolean') ranked!: boolean;
  /** Whether its matches are ranked. */
  @Column('boolean') rated!: boolean;
  @Column('bigint', { nullable: true }) readyBy!: number | null;
  @Column('text') seed!: string;
  @Column('text') commitment!: string;
  @Column('text', { nullable: true }) matchId!: string | null;
  @Column('text', { nullable: true }) lastMatchId!: string | null;
  @Column('bigint') touchedAt!: number;
  /** When it was last opened to a wider audience, or 0. */
  @Column('bigint') widenedAt!: number;
  @Column('text', { nullable: true }) tournamentId!: string | null;
  /** At a tournament's table: its round, and its number in that round. */
  @Column('integer', { nullable: true }) round!: number | null;
  @Column('integer', { nullable: true }) tableNumber!: number | null;
}

@Entity('table_members')
export class TableMemberRow {
  @PrimaryColumn('text') tableId!: string;
  @PrimaryColumn('text') userId!: string;
  /** Set while they ask for a seat in the next match. */
  @Column('bigint', { nullable: true }) waitingSince!: number | null;
  /** `out` had no seat when the table was made private, and needs its key. */
  @Column('text') status!: 'in' | 'out' | 'removed';
  /** They are shown nothing that was said or played here before this time. */
  @Column('bigint') since!: number;
  /** Lets a screen watch what they may watch. Each member has their own, so that a removal ends only theirs. */
  @Column('text') screenKey!: string;
}
