import { hasEnded } from '@crumbtrail/protocol';
import { gameNamed } from '../../platform/games';
import type { Language } from '../../platform/languages';
import type { ScheduledLeague, ScheduledTournament } from '../tournaments/schedule';
import { formatSentence, leagueTitle, tournamentTitle } from '../tournaments/tournament-wording';
import { type Preview, PREVIEW_PHRASES } from './preview-phrases';

// These name no player, since a chat program keeps a preview through a void or an erasure.

export function tournamentPreview(tournament: ScheduledTournament, language: Language): Preview {
  const [{ status, startsAt, timeZone, round }, say] = [tournament, PREVIEW_PHRASES[language]];
  const progress =
    status === 'open'
      ? say.startsAt(startsAt, timeZone)
      : status === 'running'
        ? say.inRound(round)
        : say.ended[status];
  return {
    title: tournamentTitle(tournament, language),
    description: `${formatSentence(tournament, language)} ${progress}`,
  };
}

export function leaguePreview(league: ScheduledLeague, language: Language): Preview {
  const [{ game, status, nights }, say] = [league, PREVIEW_PHRASES[language]];
  const next = nights.find((night) => !hasEnded(night.status));
  const progress = !next
    ? say.ended[status === 'cancelled' ? 'cancelled' : 'finished']
    : next.status === 'running'
      ? say.nightIsOn(nights.indexOf(next) + 1)
      : say.nextNight(next.startsAt, next.timeZone);
  return {
    title: leagueTitle(league, language),
    description: `${say.weekly(gameNamed(game).title, nights.length)} ${progress}`,
  };
}
