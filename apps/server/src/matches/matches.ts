import { type LiveMatch, MatchHost } from '@crumbtrail/match';
import type { CommandRequest, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { signedIn } from '../accounts/caller.guard';
import { couldBeId } from '../ids';
import { Limits } from '../limits';
import { Refused } from '../refused';

/** The way into matches, shared by HTTP and the socket so that both check the same things in the same order. */
@Injectable()
export class Matches {
  constructor(
    private readonly host: MatchHost,
    private readonly limits: Limits,
  ) {}

  /** The match as the database has it now. */
  async current(id: string): Promise<LiveMatch> {
    const match = await this.open(id);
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
      const seq = await this.submit(user, await this.open(matchId), readRequest);
      failures.giveBack(user.id);
      return seq;
    } catch (error) {
      if (!(error instanceof Refused)) failures.giveBack(user.id);
      throw error;
    }
  }

  private async submit(user: User, match: LiveMatch, readRequest: () => CommandRequest): Promise<number> {
    const seat = match.log.seatOf(user.id);
    if (seat === null) throw new Refused('not-seated', 'Only a match’s own players can send it commands.');
    const request = readRequest();
    const command = match.log.game.parseCommand(request.command);
    if (!command) throw new Refused('malformed', 'command has a type or shape that this game does not know.');

    const answer = await match.submit(seat, { ...request, command });
    if (answer.outcome === 'accepted') return answer.seq;
    const { outcome, ...details } = answer;
    const detail =
      outcome === 'stale' ? 'Nothing was changed.' : `Refused under ${details.rule ?? ''}: ${details.reason ?? ''}.`;
    throw new Refused(outcome, detail, details);
  }

  private async open(id: string): Promise<LiveMatch> {
    const match = couldBeId(id) ? await this.host.open(id) : null;
    if (!match) throw new Refused('not-found', 'There is no such match.');
    return match;
  }
}
