import {
  type Clock,
  type ClockRequest,
  DEFAULT_BREAK_MS,
  DEFAULT_CHECK_IN_MS,
  type LeagueRequest,
  LONGEST_NOTICE_MS,
  type TournamentRequest,
} from '@crumbtrail/protocol';
import { range } from '@crumbtrail/engine';
import { DateTime, IANAZone } from 'luxon';
import { gameNamed } from '../../platform/games';
import { newId } from '../../platform/ids';
import { Refused } from '../../platform/refused';
import { firstClock } from '../tables/table-setup';
import type { LeagueRow, TournamentRow } from './tournaments.entities';

/** A form gives whole minutes, and a visitor's clock may be slow. */
const LATEST_START_AGO_MS = 2 * 60_000;

/** `siteClock` is the clock of this site's ranked play. */
export function newTournament(organiserId: string, request: TournamentRequest, siteClock: Clock): TournamentRow {
  const startsAt = new Date(request.startsAt).getTime();
  requireSoon(startsAt, 'startsAt');
  return unstarted(organiserId, request, startsAt, siteClock);
}

export function newLeague(
  organiserId: string,
  request: LeagueRequest,
  siteClock: Clock,
): { league: LeagueRow; nights: TournamentRow[] } {
  const { name, firstNight, timeZone, nights, counted } = request;
  const starts = weeklyStarts(firstNight, timeZone, nights);
  requireSoon(starts[0] ?? NaN, 'firstNight');
  const id = newId();
  const state = { createdAt: Date.now(), endedAt: null, isCancelled: false };
  return {
    league: { id, name, organiserId, firstNight, timeZone, nights, counted, ...state },
    nights: starts.map((startsAt, index) =>
      unstarted(organiserId, request, startsAt, siteClock, { leagueId: id, night: index + 1 }),
    ),
  };
}

/** The same local time each week. One that a change of clocks skips moves on by the gap, and one that it repeats is the first. */
export function weeklyStarts(firstNight: string, timeZone: string, nights: number): number[] {
  if (!IANAZone.isValidZone(timeZone))
    throw new Refused('malformed', 'timeZone must be the name of a time zone, such as Europe/Warsaw.');
  // Weeks are added with no zone, so that a skipped first night does not shift the rest.
  const first = DateTime.fromISO(firstNight, { zone: 'utc' });
  if (!first.isValid) throw new Refused('malformed', 'firstNight must be a date and time that exist.');
  return range(nights).map((weeks) => {
    const local = first.plus({ weeks }).setZone(IANAZone.create(timeZone), { keepLocalTime: true });
    return Math.min(...local.getPossibleOffsets().map((time) => time.toMillis()));
  });
}

function unstarted(
  organiserId: string,
  request: Omit<TournamentRequest, 'startsAt'>,
  startsAt: number,
  siteClock: Clock,
  place: Pick<TournamentRow, 'leagueId' | 'night'> = { leagueId: null, night: null },
): TournamentRow {
  const { name, rounds, rated = false, breakMs = DEFAULT_BREAK_MS, checkInMs = DEFAULT_CHECK_IN_MS } = request;
  return {
    ...{ id: newId(), name, organiserId, ...place },
    ...{ game: gameNamed(request.game).id, rounds, rated, breakMs, checkInMs, startsAt },
    clock: firstClock(rated, alwaysTimed(request.clock), siteClock),
    ...{ status: 'open', round: 0, stage: 'waiting', dueAt: startsAt, isHeld: false, endedAt: null, endedBy: null },
  };
}

/** With no limit, one player who has gone could hold up everyone's night. Windows that were asked for untimed stay open. */
function alwaysTimed({ moveMs, windowMs, ...rest }: ClockRequest = {}): ClockRequest {
  return {
    ...(windowMs === null && { sealed: false }),
    ...rest,
    ...(moveMs && { moveMs }),
    ...(windowMs && { windowMs }),
  };
}

function requireSoon(time: number, field: string): void {
  const aheadMs = time - Date.now();
  if (!(aheadMs >= -LATEST_START_AGO_MS && aheadMs <= LONGEST_NOTICE_MS))
    throw new Refused('malformed', `${field} must be between now and a year from now.`);
}
