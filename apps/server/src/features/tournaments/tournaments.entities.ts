import type { TableClock } from '@crumbtrail/match';
import type { Tournament, TournamentStanding } from '@crumbtrail/protocol';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('tournaments')
export class TournamentRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  @Column('text') organiserId!: string;
  @Column('text', { nullable: true }) leagueId!: string | null;
  @Column('integer', { nullable: true }) night!: number | null;
  @Column('text') game!: string;
  @Column('integer') rounds!: number;
  @Column('boolean') rated!: boolean;
  @Column('json') clock!: TableClock;
  @Column('integer') breakMs!: number;
  @Column('integer') checkInMs!: number;
  @Column('bigint') startsAt!: number;
  @Column('text') status!: Tournament['status'];
  @Column('integer') round!: number;
  @Column('text', { nullable: true }) stage!: Tournament['stage'];
  /** When the next round is due, or the check-in ends. */
  @Column('bigint') dueAt!: number;
  @Column('boolean') isHeld!: boolean;
  @Column('bigint', { nullable: true }) endedAt!: number | null;
  @Column('text', { nullable: true }) endedBy!: Tournament['endedBy'];
}

@Entity('tournament_entries')
export class EntryRow {
  @PrimaryColumn('text') tournamentId!: string;
  @PrimaryColumn('text') userId!: string;
  @Column('text') status!: TournamentStanding['entry'];
  @Column('bigint') enteredAt!: number;
  /** The last round that they were called to, or 0. */
  @Column('integer') lastRound!: number;
  /** Check-ins missed in a row, up to `missedRound`. */
  @Column('integer') misses!: number;
  @Column('integer') missedRound!: number;
}

@Entity('tournament_scores')
export class ScoreRow {
  @PrimaryColumn('text') matchId!: string;
  @PrimaryColumn('text') userId!: string;
  @Column('text') tournamentId!: string;
  @Column('double precision') points!: number;
  @Column('boolean') won!: boolean;
  @Column('double precision') score!: number;
}

/** Its nights are tournaments, and hold its format. */
@Entity('leagues')
export class LeagueRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  @Column('text') organiserId!: string;
  @Column('text') firstNight!: string;
  @Column('text') timeZone!: string;
  @Column('integer') nights!: number;
  @Column('integer') counted!: number;
  @Column('bigint') createdAt!: number;
  @Column('bigint', { nullable: true }) endedAt!: number | null;
  @Column('boolean') isCancelled!: boolean;
}
