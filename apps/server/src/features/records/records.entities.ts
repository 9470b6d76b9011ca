import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The newest key signs. */
@Entity('signing_keys')
export class SigningKeyRow {
  @PrimaryColumn('integer') number!: number;
  @Column('text') publicKey!: string;
  @Column('text') secretKey!: string;
}

@Entity('records')
export class RecordRow {
  @PrimaryColumn('text') matchId!: string;
  @Column('text') document!: string;
}
