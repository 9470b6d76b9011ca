import type { AttemptCap } from '@crumbtrail/match';
import { CountLimit, Rate, RateLimit } from './rate-limit';

/** Every limit on rates and counts. Each is far above what a room full of people can reach. */
export class Limits {
  readonly requestsByAddress: RateLimit;
  /** The routes that a program calls as fast as it can when it plays without a socket. */
  readonly playRequestsByAddress: RateLimit;
  /** In milliseconds that the node spends on one caller's reads of one route. Beyond it they are slowed, not refused. */
  readonly readingTime: RateLimit;
  /** An accepted command is not counted. */
  readonly framesBySocket: RateLimit;
  /** Requests that are sent before the last one on their connection has been answered. */
  readonly pipelinedByAddress: RateLimit;
  readonly connectionsByAddress: CountLimit;
  readonly liveMatchesByAddress: CountLimit;
  readonly socketsByAddress: CountLimit;
  readonly socketsByUser: CountLimit;
  readonly guestsByAddress: RateLimit;
  readonly signUpsByAddress: RateLimit;
  /** Wrong passwords and codes, on all nodes together. The limit for a name alone is the loosest, since a stranger can use it up. */
  readonly guessesByNameAndAddress: Rate;
  readonly guessesByAddress: Rate;
  readonly guessesByName: Rate;
  readonly renamesByUser: RateLimit;
  readonly messagesByUser: RateLimit;
  readonly reportsByUser: RateLimit;
  readonly invitationsByUser: RateLimit;
  /** From one person to another. Repeating one that still stands is not counted. */
  readonly invitationsByPair: RateLimit;
  /** Blocking, unblocking and hiding. */
  readonly privacyChangesByUser: RateLimit;
  readonly downloadsByUser: RateLimit;
  /** Faulty files count too, since reading one costs the same. */
  readonly uploadsByUser: RateLimit;
  readonly findingsByUser: RateLimit;
  /** Observations of one seat's connection. Any beyond the limit are dropped. */
  readonly observationsBySeat: RateLimit;
  /** Browsers and addresses whose hashes are stored. Any beyond the limit are dropped. */
  readonly visitorHashesByUser: RateLimit;
  readonly interruptionsByUser: RateLimit;
  readonly tablesByUser: RateLimit;
  /** Tournaments and leagues. */
  readonly tournamentsByUser: RateLimit;
  /** Entering, withdrawing, and all that an organiser does. */
  readonly tournamentChangesByUser: RateLimit;
  /** Accepted commands are bounded by the rules, so only the others count. */
  readonly failedCommandsByUser: RateLimit;
  readonly watchesBySocket: number;
  readonly openTablesByUser: number;
  readonly liveMatchesByUser: number;
  readonly interruptionsByMatch: number;
  readonly cardSetsByUser: number;
  readonly invitesByUser: number;
  /** Of those that have not ended. `organised` counts a league once. */
  readonly openTournamentsByUser: { readonly organised: number; readonly entered: number };
  readonly remarksBySeat: number;
  readonly disputesByUser: { readonly inMatch: number; readonly open: number };
  /** New webhook messages in ten minutes: for all tables together, and for each game's queue. */
  readonly newCalls: { readonly tables: number; readonly queue: number };
  /** Tournaments and seasons that the webhook takes up in an hour. */
  readonly newTournamentNews: number;
  readonly coolsOffLeavers: boolean;
  readonly storedRefusalsBySeat: AttemptCap | null;

  constructor(isOn: boolean) {
    const rate = (subject: string, burst: number, refillMs: number): RateLimit =>
      new RateLimit(subject, isOn ? burst : Infinity, refillMs);
    const guesses = (burst: number, refillMs: number): Rate =>
      new Rate('wrong guesses', isOn ? burst : Infinity, refillMs);
    this.requestsByAddress = rate('requests from this address', 3000, 4);
    this.playRequestsByAddress = rate('requests about tables and matches from this address', 30_000, 0.25);
    this.readingTime = rate('milliseconds of reading', 10_000, 4);
    this.framesBySocket = rate('frames on this socket', 2000, 5);
    this.pipelinedByAddress = rate('pipelined requests from this address', 100, 4);
    this.connectionsByAddress = new CountLimit('connections from one address', isOn ? 3000 : Infinity);
    this.liveMatchesByAddress = new CountLimit('live matches from one address', isOn ? 500 : Infinity);
    this.socketsByAddress = new CountLimit('sockets from one address', isOn ? 1000 : Infinity);
    this.socketsByUser = new CountLimit('sockets for one user', isOn ? 100 : Infinity);
    this.guestsByAddress = rate('new guests from this address', 200, 500);
    this.signUpsByAddress = rate('sign-ups from this address', 40, 30_000);
    this.guessesByNameAndAddress = guesses(10, 30_000);
    this.guessesByAddress = guesses(60, 5000);
    this.guessesByName = guesses(100, 10_000);
    this.renamesByUser = rate('changes of name or avatar', 20, 5000);
    this.messagesByUser = rate('messages', 15, 1000);
    this.reportsByUser = rate('reports', 10, 60_000);
    this.invitationsByUser = rate('invitations', 20, 10_000);
    this.invitationsByPair = rate('invitations to this person', 3, 120_000);
    this.privacyChangesByUser = rate('changes to your blocks and hiding', 60, 5000);
    this.downloadsByUser = rate('downloads', 5, 60_000);
    this.uploadsByUser = rate('uploads', 60, 5000);
    this.findingsByUser = rate('requests for findings', 60, 1000);
    this.observationsBySeat = rate('observations', 100, 5000);
    this.visitorHashesByUser = rate('browsers and addresses', 30, 600_000);
    this.disputesByUser = isOn ? { inMatch: 3, open: 10 } : { inMatch: Infinity, open: Infinity };
    this.newCalls = isOn ? { tables: 10, queue: 5 } : { tables: Infinity, queue: Infinity };
    this.newTournamentNews = isOn ? 20 : Infinity;
    this.coolsOffLeavers = isOn;
    this.interruptionsByUser = rate('returns, pauses and resumptions', 20, 5000);
    this.tablesByUser = rate('new tables', 60, 1000);
    this.tournamentsByUser = rate('new tournaments and leagues', 20, 60_000);
    this.tournamentChangesByUser = rate('changes to tournaments', 60, 1000);
    this.openTournamentsByUser = isOn ? { organised: 10, entered: 60 } : { organised: Infinity, entered: Infinity };
    this.failedCommandsByUser = rate('refused commands', 200, 10);
    this.openTablesByUser = isOn ? 100 : Infinity;
    this.liveMatchesByUser = isOn ? 100 : Infinity;
    this.interruptionsByMatch = isOn ? 500 : Infinity;
    this.cardSetsByUser = isOn ? 50 : Infinity;
    this.invitesByUser = isOn ? 500 : Infinity;
    this.remarksBySeat = isOn ? 60 : Infinity;
    this.watchesBySocket = isOn ? 100 : Infinity;
    this.storedRefusalsBySeat = isOn ? { inPrompt: 32, inMatch: 500 } : null;
  }
}
