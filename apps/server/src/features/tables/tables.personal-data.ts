import { personalData } from '../accounts/personal-data';

export const tablesPersonalData = personalData({
  download: {
    tables:
      'select table_id as "tableId" from table_seats where user_id = $1 union select table_id from table_members where user_id = $1',
  },
  // A change of seats locks the table before the user, so an erasure must too.
  lock: 'select from tables where id in (select table_id from table_members where user_id = $1) order by id for update',
  erase: { table_members: 'delete from table_members where user_id = $1' },
  exempt: {
    table_seats: 'The user leaves every gathering table first. A dealt seat shows its match, and is freed at the next.',
    tables: 'The host is one of the seats.',
  },
});
