import { personalData } from '../accounts/personal-data';

export const tablesPersonalData = personalData({
  download: {
    tables:
      'select table_id as "tableId" from table_seats where user_id = $1 union select table_id from table_members where user_id = $1',
  },
  // A change of seats locks the table before the user, so an erasure must too.
  lock: 'select from tables where id in (select table_id from table_members where user_id = $1) order by id for update',
  transfer: [
    // The account's own standing comes first, so that a removal cannot be dodged as a guest.
    `insert into table_members (table_id, user_id, waiting_since, status, since, screen_key)
     select table_id, $2, waiting_since, status, since, screen_key from table_members where user_id = $1
     on conflict (table_id, user_id) do update set
       status = excluded.status, waiting_since = coalesce(table_members.waiting_since, excluded.waiting_since),
       since = case table_members.status when 'in' then least(table_members.since, excluded.since) else excluded.since end
     where table_members.status = 'out' or (table_members.status, excluded.status) = ('in', 'in')`,
    `update table_seats own set user_id = $2 where user_id = $1
     and exists (select from table_members where (table_id, user_id, status) = (own.table_id, $2, 'in'))
     and not exists (select from table_seats where (table_id, user_id) = (own.table_id, $2))`,
    `with seated as (select table_id from table_seats where user_id = $2), hosting as (
       update tables set host_id = $2 where host_id = $1 and id in (select * from seated)
     )
     update table_members set waiting_since = null
     where user_id = $2 and waiting_since is not null and table_id in (select * from seated)`,
  ],
  erase: { table_members: 'delete from table_members where user_id = $1' },
  exempt: {
    table_seats: 'The user leaves every gathering table first. A dealt seat shows its match, and is freed at the next.',
    tables: 'The host is one of the seats.',
  },
  idleGuests: {
    lock: 'select from tables where id = any(array(select table_id from table_members where user_id = any($1))) order by id for update',
    clear: { table_members: 'delete from table_members where user_id = any($1)' },
    hold: [
      `select from table_seats where user_id = guest.id
       and (select match_id is null from tables where id = table_id)`,
    ],
  },
});
