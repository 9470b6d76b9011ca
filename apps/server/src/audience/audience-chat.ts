import type { MatchLog } from '@crumbtrail/match';
import { type ChatRoom, ChatStore } from '@crumbtrail/postgres';
import type { ChatMessage, ChatRequest, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { signedIn } from '../accounts/caller.guard';
import { Changes, type Share, unshared } from '../changes';
import { Limits } from '../limits';
import { Matches } from '../matches/matches';
import { Refused } from '../refused';

const OPEN_AFTER_THE_END_MS = 10 * 60 * 1000;

/** What a match's spectators say to one another. Its players may read it only once the match is over. */
@Injectable()
export class AudienceChat {
  constructor(
    private readonly store: ChatStore,
    private readonly matches: Matches,
    private readonly limits: Limits,
    private readonly changes: Changes,
  ) {}

  async read(caller: User | null, matchId: string, share: Share<ChatMessage[]> = unshared): Promise<ChatMessage[]> {
    const match = await this.matches.open(caller, matchId);
    const { log } = match;
    // Only those who must wait for the end need to know whether it has come on another node.
    if (!caller?.account || log.seatOf(caller.id) !== null) await match.refresh();
    if (log.question) requireSpectator(signedIn(caller), log);
    return share(() => this.store.latest(roomOf(log)));
  }

  /** The request is read only after the caller is cleared. */
  async say(caller: User, matchId: string, readRequest: () => ChatRequest): Promise<number> {
    const { log } = await this.matches.current(caller, matchId);
    requireSpectator(caller, log);
    const request = readRequest();
    if (!log.question && Date.now() > (log.head?.at ?? 0) + OPEN_AFTER_THE_END_MS)
      throw new Refused('stale', 'This match’s spectators have gone home.');
    this.limits.messagesByUser.take(caller.id);
    const id = await this.store.add(roomOf(log), caller.id, request);
    if (id === null) throw new Refused('not-found', 'There is no such match.');
    this.changes.announce(`audience-chat ${matchId}`);
    return id;
  }
}

/** Guests are kept out too, or a player could listen in from a private window. */
function requireSpectator(caller: User, log: MatchLog): void {
  if (log.seatOf(caller.id) !== null)
    throw new Refused('players-later', 'This chat is for spectators. You can read it once your match is over.');
  if (!caller.account) throw new Refused('accounts-only', 'Sign up with POST /api/v1/accounts.');
}

function roomOf({ header }: MatchLog): ChatRoom {
  return { tableId: header.tableId, audienceOf: header.id };
}
