import type { Seat } from '@crumbtrail/engine';
import { type Answer, type LiveMatch, MatchHost, type MatchRequest } from '@crumbtrail/match';
import { isOutage, ProfileStore, TableStore } from '@crumbtrail/postgres';
import type { CommandRequest, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { signedIn } from '../accounts/caller.guard';
import { couldBeId } from '../ids';
import { Limits } from '../limits';
import { logFault } from '../log';
import { Refused } from '../refused';

export interface HeldSeat {
  readonly match: LiveMatch;
  readonly seat: Seat;
  /** Whether the match goes on, and they have not left it. */
  readonly isPresent: boolean;
}

/** The way into matches, shared by HTTP and the socket so that both check the same things in the same order. */
@Injectable()
export class Matches {
  constructor(
    private readonly host: MatchHost,
    private readonly tables: TableStore,
    private readonly profiles: ProfileStore,
    private readonly limits: Limits,
  ) {}

  /** The match as the database has it now. */
  async current(caller: User | null, id: string): Promise<LiveMatch> {
    const match = await this.open(caller, id);
    await match.refresh();
    return match;
  }

  /** Resolves with the `seq` once the command is committed. The request is read only after the caller is cleared. */
  async command(caller: User | null, matchId: string, readRequest: () => CommandRequest): Promise<number> {
    const user = signedIn(caller);
    const failures = this.limits.failedCommandsByUser;
    // Paid in advance, or a burst would all be queued before the first of it had failed.
    failures.take(user.id);
    try {
      const seq = await this.submit(user, await this.open(user, matchId), readRequest);
      failures.giveBack(user.id);
      return seq;
    } catch (error) {
      if (!(error instanceof Refused)) failures.giveBack(user.id);
      throw error;
    }
  }

  /** Pausing is for the table's host. Anyone playing may resume, so that nobody can hold a match hostage. */
  async ask(caller: User, matchId: string, request: MatchRequest): Promise<void> {
    const match = await this.open(caller, matchId);
    const seat = seatIn(match, caller);
    const { tableId, ranked } = match.log.header;
    if (request === 'pause' && !ranked && (await this.tables.find(tableId))?.hostId !== caller.id)
      throw new Refused('not-host', 'Ask this table’s host.');
    // Each of these is a commit, and unlike commands they are not bounded by the rules.
    if (request !== 'leave') this.limits.interruptionsByUser.take(caller.id);
    const refusal = await match.ask(seat, request);
    if (refusal) throw refusedBy(refusal);
  }

  /** A person's seats in the matches that are not settled yet, ranked ones first. */
  async seatsOf(userId: string, limit: number | null): Promise<HeldSeat[]> {
    return this.seatsIn(await this.profiles.unsettledMatchesOf(userId, limit), userId);
  }

  async rankedSeatsOf(userId: string): Promise<HeldSeat[]> {
    return this.seatsIn(await this.profiles.unsettledRankedMatchesOf(userId), userId);
  }

  private async seatsIn(matchIds: readonly string[], userId: string): Promise<HeldSeat[]> {
    const seats: HeldSeat[] = [];
    for (const id of matchIds) {
      const match = await this.unlessFaulty(id);
      const seat = match?.log.seatOf(userId) ?? null;
      if (!match || seat === null) continue;
      seats.push({ match, seat, isPresent: match.log.question !== null && !match.log.attendance.departures[seat] });
    }
    return seats;
  }

  /** A match that cannot be read must not keep its players from their others. */
  private async unlessFaulty(id: string): Promise<LiveMatch | null> {
    try {
      const match = await this.host.open(id);
      await match?.refresh();
      return match;
    } catch (error) {
      if (isOutage(error)) throw error;
      logFault(error);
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

  /** To a stranger, a private match is no match at all. */
  async open(caller: User | null, id: string): Promise<LiveMatch> {
    const match = couldBeId(id) ? await this.host.open(id) : null;
    const isHidden = match?.log.header.visibility === 'private' && match.log.seatOf(caller?.id) === null;
    if (!match || (isHidden && !(caller && (await this.tables.isMember(match.log.header.tableId, caller.id)))))
      throw new Refused('not-found', 'There is no such match.');
    return match;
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
