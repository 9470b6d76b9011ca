import { setImmediate as nextTurn } from 'node:timers/promises';
import { hasEnded } from '@crumbtrail/protocol';
import { escape, foldLines, ICalCalendar, ICalEvent, type ICalEventData, ICalEventStatus } from 'ical-generator';
import type { Language } from '../../platform/languages';
import type { ScheduledTournament } from '../tournaments/schedule';
import { formatSentence, tournamentTitle } from '../tournaments/tournament-wording';

const MINUTE_MS = 60_000;
/** A guess, since nothing limits a match's length. */
const MATCH_MS = 15 * MINUTE_MS;
const LAST_LINE = 'END:VCALENDAR';
const REFRESH_SECONDS = 60 * 60;

interface Feed {
  readonly name: string;
  readonly origin: string;
  readonly language: Language;
}

/** An iCalendar file, with its times in UTC. */
export async function calendarText(tournaments: readonly ScheduledTournament[], feed: Feed): Promise<string> {
  const calendar = new ICalCalendar({
    prodId: { company: 'Crumbtrail', product: 'Tournaments', language: feed.language },
    // The library escapes an event's text, but not this.
    name: escape(feed.name, false),
    ttl: REFRESH_SECONDS,
  });
  let events = '';
  // One at a time, since the library folds lines slowly, and a whole feed at once would hold up moves.
  for (const tournament of tournaments) {
    events += foldLines(new ICalEvent(eventOf(tournament, feed), calendar).toString());
    await nextTurn();
  }
  return `${calendar.toString().slice(0, -LAST_LINE.length)}${events}${LAST_LINE}\r\n`;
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
