import type { Card, Game, Seat, Tagged, Viewer } from '@crumbtrail/engine';
import {
  type Attempt,
  type BotLevel,
  type Clock,
  isGameEvent,
  type Logged,
  type OpenPrompt,
  type Visibility,
} from '@crumbtrail/protocol';
import type { Luck } from '@crumbtrail/record';

export interface MatchSeat {
  readonly userId: string | null;
  readonly bot: BotLevel | null;
}

/** What is fixed when a match starts. */
export interface MatchHeader {
  readonly id: string;
  readonly tableId: string;
  readonly game: string;
  readonly rulesVersion: number;
  readonly cardSet: string;
  readonly cards: readonly Card[];
  readonly luck: Luck;
  readonly clock: Clock;
  readonly ranked: boolean;
  readonly tournamentId?: string | null;
  readonly visibility: Visibility;
  readonly seats: readonly MatchSeat[];
}

/** A command, with who sent it and when it reached a node. */
export interface Arrival {
  readonly seat: Seat;
  readonly id: string;
  readonly by: 'person' | 'bot';
  readonly prompt: string;
  readonly command: Tagged;
  readonly arrivedAt: number;
}

export type Cause = { readonly kind: 'start' | 'expiry' | 'match' } | ({ readonly kind: 'command' } & Arrival);

/** A cause and its events, unredacted. The pair (matchId, number) is its key. */
export interface Commit {
  readonly matchId: string;
  /** Counts from 0. */
  readonly number: number;
  readonly firstSeq: number;
  readonly at: number;
  readonly node: string;
  readonly cause: Cause;
  readonly events: readonly Tagged[];
  /** The prompt that is open afterwards; null once the match is over. */
  readonly prompt: OpenPrompt | null;
  /** When the match is next due to move by itself; null if it waits only on people with no clock. */
  readonly wakeAt: number | null;
}

/** A commit to publish, with the header fields that decide who may see it and how it is redacted. */
export interface OutgoingCommit extends Pick<MatchHeader, 'game' | 'rulesVersion' | 'visibility'> {
  readonly commit: Commit;
}

export interface RefusedAttempt extends Attempt {
  readonly matchId: string;
  readonly commandId: string;
  readonly rule: string | null;
  /** The match's last `seq` when the command was refused. */
  readonly judgedAtSeq: number;
  readonly openPrompt: string | null;
}

export function lastSeqOf(commit: Commit): number {
  return commit.firstSeq + commit.events.length - 1;
}

/** A commit's events with their `seq` and time. They are unredacted unless `show` redacts them. */
export function loggedEventsOf({ events, firstSeq, at }: Commit, show = (event: Tagged): Tagged => event): Logged[] {
  return events.map((event, index) => ({ seq: firstSeq + index, at, ...show(event) }));
}

export function eventsSeenBy(viewer: Viewer, game: Game, commit: Commit): Logged[] {
  return loggedEventsOf(commit, (event) => (isGameEvent(event) ? game.redact(event, viewer) : event));
}

/** An accepted attempt is stored as its commit's cause. */
export function acceptedAttemptsIn(commits: readonly Commit[]): Attempt[] {
  return commits.flatMap(({ cause, node }) => {
    if (cause.kind !== 'command') return [];
    const { seat, command, prompt, arrivedAt } = cause;
    return { seat, command, prompt, node, arrivedAt, outcome: 'accepted' };
  });
}

/** Accepted and refused attempts in order of arrival, reduced to the fields that they share. */
export function attemptsAmong(commits: readonly Commit[], refused: readonly Attempt[]): Attempt[] {
  return [...acceptedAttemptsIn(commits), ...refused]
    .map(({ seat, command, prompt, node, arrivedAt, outcome }) => ({ seat, command, prompt, node, arrivedAt, outcome }))
    .sort((a, b) => a.arrivedAt - b.arrivedAt);
}
