import { personalData } from '../accounts/personal-data';

export const rankedPersonalData = personalData({
  download: {
    ratings: 'select game, rating, mu, sigma, matches, wins, statistics from ratings where user_id = $1 order by game',
    queue: 'select game, joined_at as "joinedAt" from queue_entries, json_object_keys(ratings) game where user_id = $1',
    declinedMatches: 'select at, missed from queue_declines where user_id = $1 order by at',
  },
  erase: {
    queue_entries: 'delete from queue_entries where user_id = $1',
    queue_declines: 'delete from queue_declines where user_id = $1',
  },
  exempt: {
    ratings: 'A projection of the logs, which a rebuild would restore. Nothing shows an erased user’s.',
    rescues: 'A projection of the logs, which holds only ids.',
  },
});
