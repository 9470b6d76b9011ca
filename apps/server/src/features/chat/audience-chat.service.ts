import { type MatchLog, WallClock } from '@crumbtrail/match';
import type { ChatRequest, ServerFrames, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { requireAccount, requireUser } from '../../platform/auth/caller';
import { Changes } from '../../platform/changes';
import { Limits } from '../../platform/limits';
import { Refused } from '../../platform/refused';
import { type Share, unshared } from '../../platform/socket/topics';
import { BlocksService } from '../blocks/blocks.service';
import { MatchesService } from '../matches/matches.service';
import { type ChatRoom, MessageStore } from './message.store';
import { withoutBlocked } from './without-blocked';

const OPEN_AFTER_THE_END_MS = 10 * 60 * 1000;

/** What a match's spectators say to one another. Its players may read it only once the match is over. */
@Injectable()
export class AudienceChatService {
  constructor(
    private readonly store: MessageStore,
    private readonly matches: MatchesService,
    private readonly blocks: BlocksService,
    private readonly limits: Limits,
    private readonly changes: Changes,
    private readonly wallClock: WallClock,
  ) {}

  async read(caller: User | null, matchId: string, share: Share = unshared): Promise<ServerFrames['audience-chat']> {
    const match = await this.matches.open(caller, matchId);
    const { log } = match;
    // Only callers who must wait for the end need to know whether another node has ended the match.
    if (!caller?.account || log.seatOf(caller.id) !== null) await match.refresh();
    if (!log.isOver) requireSpectator(requireUser(caller), log);
    const frameFor = await share(async () =>
      withoutBlocked(
        this.blocks,
        await this.store.latest(roomOf(log)),
        ({ userId }) => userId,
        (messages) => ({ match: matchId, messages }),
      ),
    );
    return frameFor(caller);
  }

  async say(caller: User, matchId: string, readRequest: () => ChatRequest): Promise<number> {
    const { log } = await this.matches.current(caller, matchId);
    requireSpectator(caller, log);
    const request = readRequest();
    if (log.isOver && this.wallClock.since(log.head?.at ?? 0) > OPEN_AFTER_THE_END_MS)
      throw new Refused('stale', 'This chat closed ten minutes after the match ended.');
    const id = await this.limits.messagesByUser.charge(caller.id, () =>
      this.store.add(roomOf(log), caller.id, request),
    );
    if (id === null) throw new Refused('not-found', 'There is no such match.');
    this.changes.announce(`audience-chat ${matchId}`);
    return id;
  }
}

/** Guests are kept out too, or a player could listen in from a private window. */
function requireSpectator(caller: User, log: MatchLog): void {
  if (log.seatOf(caller.id) !== null)
    throw new Refused('players-later', 'This chat is for spectators. You can read it once your match is over.');
  requireAccount(caller);
}

function roomOf({ header }: MatchLog): ChatRoom {
  return { tableId: header.tableId, audienceOf: header.id };
}
