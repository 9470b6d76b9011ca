import { personalData } from '../accounts/personal-data';

export const chatPersonalData = personalData({
  download: {
    messages: 'select table_id as "tableId", at, text, reaction from messages where user_id = $1 order by id',
    remarks: `
      select match_id as "matchId", at, line, text from remarks join match_seats using (match_id, seat)
      where user_id = $1 order by at`,
  },
  transfer: ['update messages set user_id = $2 where user_id = $1'],
  erase: {
    messages: 'delete from messages where user_id = $1',
    remarks:
      'delete from remarks where (match_id, seat) in (select match_id, seat from match_seats where user_id = $1)',
  },
  idleGuests: {
    // A table that has had no match is removed with its chat. Any other chat belongs to a match.
    hold: [
      `select from messages said where user_id = guest.id
       and not exists (select from matches where table_id = said.table_id offset 0)`,
    ],
  },
});
