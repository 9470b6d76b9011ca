import { hasEnded } from '@crumbtrail/protocol';
import { escape, ICalCalendar, type ICalEventData, ICalEventStatus } from 'ical-generator';
import type { Language } from '../../platform/languages';
import type { ScheduledTournament } from '../tournaments/schedule';
import { formatSentence, tournamentTitle } from '../tournaments/tournament-wording';

const MINUTE_MS = 60_000;
/** A guess, since nothing limits a match's length. */
const MATCH_MS = 15 * MINUTE_MS;
const REFRESH_SECONDS = 60 * 60;

interface Feed {
  readonly name: string;
  readonly origin: string;
  readonly language: Language;
}

/** An iCalendar file, with its times in UTC. */
export function calendarText(tournaments: readonly ScheduledTournament[], feed: Feed): string {
  const calendar = new ICalCalendar({
    prodId: { company: 'Crumbtrail', product: 'Tournaments', language: feed.language },
    // The library escapes an event's text, but not this.
    name: escape(feed.name, false),
    ttl: REFRESH_SECONDS,
    events: tournaments.map((tournament) => eventOf(tournament, feed)),
  });
  // The library leaves the last line without its ending.
  return `${calendar.toString()}\r\n`;
}

function eventOf(tournament: ScheduledTournament, { origin, language }: Feed): ICalEventData {
  const { id, status, startsAt } = tournament;
  const url = `${origin}/tournament/${id}`;
  return {
    // With no host in it, so that it is the same at each of the site's addresses.
    id: `${id}@crumbtrail`,
    sequence: revisionOf(tournament),
    start: new Date(startsAt),
    end: new Date(endOf(tournament)),
    summary: tournamentTitle(tournament, language),
    // Some calendars hide the URL field, and some read this one as HTML, so it has the link and no user's text.
    description: `${formatSentence(tournament, language)}\n${url}`,
    url,
    status: status === 'cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  };
}

function endOf({ status, startsAt, endedAt, rounds, checkInMs, breakMs }: ScheduledTournament): number {
  const expectedMs = rounds * (checkInMs + MATCH_MS) + (rounds - 1) * breakMs;
  const lengthMs = status === 'finished' && endedAt !== null ? endedAt - startsAt : expectedMs;
  return startsAt + Math.max(Math.ceil(lengthMs / MINUTE_MS), 1) * MINUTE_MS;
}

/** A calendar may ignore a change unless this has grown. Each of these happens at most once, and is never undone. */
function revisionOf({ status, name }: ScheduledTournament): number {
  return [status !== 'open', hasEnded(status), name === ''].filter(Boolean).length;
}
