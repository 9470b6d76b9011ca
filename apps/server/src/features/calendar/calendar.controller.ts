import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { Refused } from '../../platform/refused';
import { Settings } from '../../platform/settings';
import { SiteIdentity } from '../site/site-identity';
import { noSuchLeague, noSuchTournament } from '../tournaments/refusals';
import { Schedule, type ScheduledTournament } from '../tournaments/schedule';
import { leagueTitle, tournamentTitle } from '../tournaments/tournament-wording';
import { calendarText } from './calendar-text';

const DAY_MS = 24 * 60 * 60 * 1000;
/** One organiser cannot crowd out the others. */
const WHOLE_SITE = { backMs: 30 * DAY_MS, aheadMs: 90 * DAY_MS, byOrganiser: 50, inAll: 200 };

type Call = RouteCall<'GET /calendar.ics'>;

@Controller()
export class CalendarController {
  constructor(
    private readonly schedule: Schedule,
    private readonly site: SiteIdentity,
    private readonly settings: Settings,
  ) {}

  @Route('GET /calendar.ics')
  async read({ query, reply }: Call): Promise<string> {
    const { title, tournaments } = await this.selectedBy(query);
    const { name, origin } = await this.site.of(reply.request);
    reply.type('text/calendar; charset=utf-8');
    return calendarText(tournaments, {
      name: title ? `${title} · ${name}` : name,
      origin,
      language: this.settings.language,
    });
  }

  private async selectedBy(
    query: Call['query'],
  ): Promise<{ title?: string; tournaments: readonly ScheduledTournament[] }> {
    const { language } = this.settings;
    if (query.league && query.tournament) throw new Refused('malformed', 'Give a league or a tournament, not both.');
    if (query.league) {
      const league = await this.schedule.league(query.league);
      if (!league) throw noSuchLeague();
      return { title: leagueTitle(league, language), tournaments: league.nights };
    }
    if (query.tournament) {
      const tournament = await this.schedule.tournament(query.tournament);
      if (!tournament) throw noSuchTournament();
      return { title: tournamentTitle(tournament, language), tournaments: [tournament] };
    }
    return { tournaments: await this.schedule.aroundNow(WHOLE_SITE) };
  }
}
