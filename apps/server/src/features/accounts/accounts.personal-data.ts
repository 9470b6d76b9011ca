import { IS_SANCTIONED } from './name.store';
import { personalData } from './personal-data';

export const accountsPersonalData = personalData({
  download: {
    account:
      'select name, avatar, name_key is not null as "isAccount", created_at as "createdAt", role from users where id = $1',
    sessions:
      'select id, created_at as "createdAt", used_at as "usedAt" from sessions where user_id = $1 order by created_at',
    signUpInvites: 'select note, expires_at as "expiresAt" from sign_up_invites where by_id = $1 order by expires_at',
  },
  erase: {
    sessions: 'delete from sessions where user_id = $1',
    sign_up_invites: 'delete from sign_up_invites where by_id = $1',
    name_skeletons: `delete from name_skeletons where user_id = $1 and not ${IS_SANCTIONED}`,
  },
  idleGuests: { clear: { sessions: 'delete from sessions where user_id = any($1)' } },
});
