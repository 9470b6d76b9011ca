import type { Observation } from '@crumbtrail/evidence';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

@Entity('observations')
export class ObservationRow {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' }) id!: number;
  @Column('text') matchId!: string;
  @Column('text') kind!: Observation['kind'];
  @Column('integer', { nullable: true }) seat!: number | null;
  @Column('text') node!: string;
  @Column('bigint') at!: number;
  @Column('integer') ms!: number;
}
