import type { AvatarName, Role } from '@crumbtrail/protocol';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A guest has no `nameKey` and no password. An erased user has an empty name and no avatar. */
@Entity('users')
export class UserRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  @Column('text', { nullable: true }) nameKey!: string | null;
  @Column('text', { nullable: true }) passwordHash!: string | null;
  @Column('text', { nullable: true }) recoveryHash!: string | null;
  @Column('bigint') createdAt!: number;
  @Column('text', { default: 'player' }) role!: Role;
  @Column('text', { nullable: true }) avatar!: AvatarName | null;
}

@Entity('sessions')
export class SessionRow {
  @PrimaryColumn('text') tokenHash!: string;
  @Column('text') id!: string;
  @Column('text') userId!: string;
  @Column('bigint') createdAt!: number;
  @Column('bigint') usedAt!: number;
}

@Entity('sign_up_invites')
export class InviteRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') codeHash!: string;
  @Column('text') note!: string;
  @Column('text') byId!: string;
  @Column('bigint') expiresAt!: number;
}

@Entity('admin_invitations')
export class AdminInvitationRow {
  @PrimaryColumn('text') codeHash!: string;
}
