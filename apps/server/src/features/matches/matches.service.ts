import type { Seat } from '@crumbtrail/engine';
import { type Answer, type LiveMatch, MatchHost, MatchLog, type MatchRequest } from '@crumbtrail/match';
import { isOutage } from '@crumbtrail/postgres';
import { type CommandRequest, isCompetitive, type User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { requireUser } from '../../platform/auth/caller';
import { couldBeId } from '../../platform/ids';
import { Limits } from '../../platform/limits';
import { logError } from '../../platform/log';
import { Refused } from '../../platform/refused';
import { TablesService } from '../tables/tables.service';
import { SeatStore } from './seat.store';

const INTERRUPTIONS = new Set(['MatchPaused', 'SeatReturned']);

export interface HeldSeat {
  readonly match: LiveMatch;
  readonly seat: Seat;
  /** Whether the match goes on, and they have not left it. */
  readonly isPresent: boolean;
}

/** Access to matches. HTTP and the socket share it, so that both check the same things in the same order. */
@Injectable()
export class MatchesService {
  constructor(
    private readonly host: MatchHost,
    private readonly tables: TablesService,
    private readonly store: SeatStore,
    private readonly limits: Limits,
  ) {}

  /** The match as the database has it now. */
  async current(caller: User | null, id: string, screenKey?: string): Promise<LiveMatch> {
    const match = await this.openAs(caller, id, screenKey);
    await match.refresh();
    return match;
  }

  /** A guest may have signed in to an account since this node loaded the match. Ranked matches have no guests. */
  async reloadSeats(log: MatchLog): Promise<void> {
    if (!log.header.ranked) log.reseat(await this.store.usersIn(log.header.id));
  }

  /** Resolves with the `seq` once the command is committed. The request is read only after the caller's seat is checked. */
  async command(caller: User | null, matchId: string, readRequest: () => CommandRequest): Promise<number> {
    const user = requireUser(caller);
    const failures = this.limits.failedCommandsByUser;
    // Charged in advance, or a burst would all be queued before the first of it had failed.
    const seq = await failures.charge(user.id, async () =>
      this.submit(user, await this.openAs(user, matchId), readRequest),
    );
    failures.giveBack(user.id);
    return seq;
  }

  /** Pausing is for the table's host, while they play. Anyone playing may resume, so that nobody can hold a match hostage. */
  async ask(caller: User, matchId: string, request: MatchRequest): Promise<void> {
    const match = await this.openAs(caller, matchId);
    const seat = seatIn(match, caller);
    if (request === 'pause') await this.requireRightToPause(caller, match);
    // Each of these is a commit, and unlike commands they are not bounded by the rules.
    if (request === 'pause' || request === 'return') this.refuseIfOftenInterrupted(match);
    const ask = (): ReturnType<LiveMatch['request']> => match.request(seat, request);
    const refusal = await (request === 'leave' ? ask() : this.limits.interruptionsByUser.charge(caller.id, ask));
    if (refusal) throw refusedBy(refusal);
  }

  /** A person's seats in the matches whose results are not recorded yet, ranked ones first. */
  async seatsOf(userId: string, limit: number | null): Promise<HeldSeat[]> {
    return this.seatsIn(await this.store.unrecordedMatchesOf(userId, limit), userId);
  }

  async rankedSeatsOf(userId: string): Promise<HeldSeat[]> {
    return this.seatsIn(await this.store.unrecordedRankedMatchesOf(userId), userId);
  }

  async areInSameMatch(oneId: string, otherId: string): Promise<boolean> {
    const own = await this.store.unrecordedMatchesOf(oneId, null);
    return (await this.store.unrecordedMatchesOf(otherId, null)).some((id) => own.includes(id));
  }

  private async requireRightToPause(caller: User, match: LiveMatch): Promise<void> {
    const { log } = match;
    if (isCompetitive(log.header)) return;
    await this.reloadSeats(log);
    const hostId = (await this.tables.stored(log.header.tableId))?.hostId ?? undefined;
    await match.refresh();
    if (hostId !== caller.id && log.attendance.departures[log.seatOf(hostId) ?? -1] === null)
      throw new Refused('not-host', 'Ask this table’s host.');
  }

  private refuseIfOftenInterrupted({ log }: LiveMatch): void {
    const most = this.limits.interruptionsByMatch;
    const count = log.commits.filter(({ events }) => INTERRUPTIONS.has(events[0]?.type ?? '')).length;
    if (count >= most) throw new Refused('rate-limited', `A match may have at most ${most} pauses and returns.`);
  }

  private async seatsIn(matchIds: readonly string[], userId: string): Promise<HeldSeat[]> {
    const seats: HeldSeat[] = [];
    for (const id of matchIds) {
      const match = await this.openUnlessBroken(id);
      if (match?.log.seatOf(userId) === null) await this.reloadSeats(match.log);
      const seat = match?.log.seatOf(userId) ?? null;
      if (!match || seat === null) continue;
      seats.push({ match, seat, isPresent: !match.log.isOver && !match.log.attendance.departures[seat] });
    }
    return seats;
  }

  /** Null for a match that cannot be read, which must not block its players' other matches. */
  private async openUnlessBroken(id: string): Promise<LiveMatch | null> {
    try {
      const match = await this.host.open(id);
      await match?.refresh();
      return match;
    } catch (error) {
      if (isOutage(error)) throw error;
      logError(error);
      return null;
    }
  }

  private async submit(user: User, match: LiveMatch, readRequest: () => CommandRequest): Promise<number> {
    const seat = seatIn(match, user);
    const { id, prompt, command: asked } = readRequest();
    const command = match.log.game.parseCommand(asked);
    if (!command) throw new Refused('malformed', 'command has a type or shape that this game does not know.');

    const answer = await match.submit(seat, { id, prompt, command });
    if (answer.outcome !== 'accepted') throw refusedBy(answer);
    return answer.seq;
  }

  /** As {@link open}, but an account's seat is looked for in the database too. */
  private async openAs(caller: User | null, id: string, screenKey?: string): Promise<LiveMatch> {
    const log = caller?.account && couldBeId(id) ? (await this.host.open(id))?.log : undefined;
    if (log?.seatOf(caller?.id) === null) await this.reloadSeats(log);
    return this.open(caller, id, screenKey);
  }

  /** A private match answers a stranger as a missing one does. */
  async open(caller: User | null, id: string, screenKey?: string): Promise<LiveMatch> {
    const match = couldBeId(id) ? await this.host.open(id) : null;
    if (!match || (match.log.header.visibility === 'private' && !(await this.isOpenTo(caller, match.log, screenKey))))
      throw new Refused('not-found', 'There is no such match.');
    return match;
  }

  private async isOpenTo(caller: User | null, log: MatchLog, screenKey?: string): Promise<boolean> {
    const [{ tableId }, { startedAt }] = [log.header, log];
    if (screenKey && (await this.tables.wasOpenToScreen(tableId, screenKey, startedAt))) return true;
    if (!caller) return false;
    return log.seatOf(caller.id) !== null || this.tables.wasOpenTo(tableId, caller.id, startedAt);
  }
}

function seatIn(match: LiveMatch, user: User): Seat {
  const seat = match.log.seatOf(user.id);
  if (seat === null) throw new Refused('not-seated', 'Only a match’s own players can do that.');
  return seat;
}

function refusedBy({ outcome, ...details }: Exclude<Answer, { outcome: 'accepted' }>): Refused {
  const detail =
    outcome === 'stale' ? 'Nothing was changed.' : `Refused under ${details.rule ?? ''}: ${details.reason ?? ''}.`;
  return new Refused(outcome, detail, details);
}
