import { personalData } from '../accounts/personal-data';

export const visitorHashesPersonalData = personalData({
  // Without the hashes, or two downloads would show who has shared what.
  download: {
    browsersAndAddresses:
      'select kind, last_at as "lastUsedAt" from visitor_hashes where user_id = $1 order by last_at',
  },
  transfer: [
    `insert into visitor_hashes select $2, hash, kind, last_at from visitor_hashes where user_id = $1 order by hash
     on conflict (user_id, hash) do update set last_at = greatest(visitor_hashes.last_at, excluded.last_at)`,
  ],
  erase: { visitor_hashes: 'delete from visitor_hashes where user_id = $1' },
  idleGuests: {
    clear: { visitor_hashes: 'delete from visitor_hashes where user_id = any($1)' },
    // They are evidence for their full time, even if the guest has signed out.
    hold: ['select from visitor_hashes where user_id = guest.id and last_at > guest.idle_since'],
  },
});
