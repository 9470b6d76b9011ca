import { personalData } from '../accounts/personal-data';

export const callsPersonalData = personalData({
  download: {
    calls: 'select table_id as "tableId", opened_at as "openedAt" from calls where user_id = $1 order by opened_at',
  },
  transfer: ['update calls set user_id = $2 where user_id = $1'],
  erase: { calls: 'update calls set user_id = null where user_id = $1' },
  idleGuests: { clear: { calls: 'update calls set user_id = null where user_id = any($1)' } },
});
