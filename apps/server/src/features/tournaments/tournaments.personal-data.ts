import { personalData } from '../accounts/personal-data';

export const tournamentsPersonalData = personalData({
  download: {
    organisedTournaments:
      'select id, name, league_id as "leagueId", starts_at as "startsAt" from tournaments where organiser_id = $1 order by starts_at',
    tournamentEntries: `
      select tournament_id as "tournamentId", status, entered_at as "enteredAt", last_round as "lastRound",
        missed_round as "missedRound"
      from tournament_entries where user_id = $1 order by entered_at`,
    tournamentScores:
      'select tournament_id as "tournamentId", match_id as "matchId", points, won, score from tournament_scores where user_id = $1',
    trophies: 'select league_id as "leagueId" from trophies where user_id = $1',
  },
  // What they organised goes on for its players, without the name that they gave it.
  erase: {
    tournament_entries: 'delete from tournament_entries where user_id = $1',
    tournaments: `update tournaments set name = '' where organiser_id = $1`,
    leagues: `update leagues set name = '' where organiser_id = $1`,
    trophies: 'delete from trophies where user_id = $1',
  },
  exempt: { tournament_scores: 'They follow from the matches’ seats, and others’ ranks rest on them.' },
});
