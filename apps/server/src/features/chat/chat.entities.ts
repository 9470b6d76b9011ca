import type { Reaction } from '@crumbtrail/protocol';
import { Column, Entity, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';

/** `audienceOf` is the match whose spectators wrote it, or null for the table's own chat. */
@Entity('messages')
export class MessageRow {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' }) id!: number;
  @Column('text') tableId!: string;
  @Column('text', { nullable: true }) audienceOf!: string | null;
  @Column('text') userId!: string;
  @Column('bigint') at!: number;
  @Column('text', { nullable: true }) text!: string | null;
  @Column('text', { nullable: true }) reaction!: Reaction | null;
  @Column('text', { nullable: true }) hiddenBy!: string | null;
}

@Entity('remarks')
export class RemarkRow {
  @PrimaryColumn('text') matchId!: string;
  @PrimaryColumn('integer') seat!: number;
  @PrimaryColumn('integer') number!: number;
  @Column('integer') afterSeq!: number;
  @Column('bigint') at!: number;
  @Column('text', { nullable: true }) line!: string | null;
  @Column('text', { nullable: true }) text!: string | null;
  @Column('text', { nullable: true }) hiddenBy!: string | null;
}
