import { personalData } from '../accounts/personal-data';

/** A user's hands are in their matches' events, which they can fetch. */
export const matchHostPersonalData = personalData({
  download: {
    matches: `
      select match_id as "matchId", game, seat, started_at as "startedAt", place, won, departure,
        dealt_rating as "ratingAtDeal", rating_before as "ratingBefore", rating_after as "ratingAfter"
      from match_seats where user_id = $1 order by started_at`,
    connections: `
      select match_id as "matchId", kind, at, ms from observations join match_seats using (match_id, seat)
      where user_id = $1 order by at`,
  },
  transfer: [
    `update match_seats own set user_id = $2 where user_id = $1
     and not exists (select from match_seats where (match_id, user_id) = (own.match_id, $2))`,
  ],
  exempt: { match_seats: 'Replays and other players’ ratings rest on the seats.' },
  idleGuests: { keep: ['select from match_seats where user_id = guest.id'] },
});
