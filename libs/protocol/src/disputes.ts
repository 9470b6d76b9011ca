import type { Seat } from '@crumbtrail/engine';
import * as z from 'zod/mini';
import { wholeNumber } from './basics';
import type { Reaction } from './chat';
import type { ChainEvidence, ChainPlace, Finding } from './evidence';
import type { MatchInfo } from './matches';
import type { Measure } from './measures';
import type { RatingChange } from './ranked';
import { someLines } from './remarks';
import type { Person } from './tables';

export const MAX_NOTE_LENGTH = 2000;
export const DISPUTE_STATUSES = ['open', 'upheld', 'dismissed'] as const;

export type DisputeStatus = (typeof DISPUTE_STATUSES)[number];

export const disputeRequest = z.object(
  { seq: wholeNumber(1, 2 ** 31 - 1), text: someLines(MAX_NOTE_LENGTH) },
  'must be an object',
);

export const verdictRequest = z.object(
  {
    outcome: z.enum(['upheld', 'dismissed'], 'must be upheld or dismissed'),
    void: z.optional(z.boolean('must be true or false')),
    note: z.optional(someLines(MAX_NOTE_LENGTH)),
  },
  'must be an object',
);

export const disputeQuery = z.object({
  status: z.optional(z.enum(DISPUTE_STATUSES, 'must be open, upheld or dismissed')),
  game: z.optional(z.string('must be the id of a game')),
  fault: z.optional(z.enum(['ours', 'other'], 'must be ours or other')),
  claim: z.optional(z.enum(['mine', 'free'], 'must be mine or free')),
});

export type DisputeRequest = z.infer<typeof disputeRequest>;
export type VerdictRequest = z.infer<typeof verdictRequest>;
export type DisputeFilter = z.infer<typeof disputeQuery>;

/** What a player is shown before they file. */
export interface OwnFindings {
  readonly chain: ChainPlace;
  readonly findings: readonly Finding[];
}

/** A dispute as the player who filed it sees it. */
export interface OwnDispute {
  readonly id: string;
  readonly matchId: string;
  readonly game: string;
  readonly seq: number;
  /** Its chain's number. */
  readonly chain: number;
  readonly seat: Seat;
  readonly text: string;
  readonly at: number;
  readonly status: DisputeStatus;
  /** While it is open: whether it waits for its match to end or for a moderator, or one has it in hand. */
  readonly stage: 'playing' | 'queued' | 'claimed' | null;
  readonly verdict: { readonly id: string; readonly at: number; readonly note: string } | null;
  readonly voided: boolean;
}

export interface ListedDispute extends OwnDispute {
  readonly ranked: boolean;
  readonly by: Person;
  /** The weightiest finding for the seat that filed it. */
  readonly finding: Finding['kind'] | null;
  readonly claimedBy: Person | null;
}

/** A line of a match's talk, as a moderator reads it. */
export interface Utterance {
  readonly where: 'table' | 'audience' | 'remark';
  /** Null for a remark. */
  readonly messageId: number | null;
  readonly userId: string;
  readonly name: string;
  readonly at: number;
  readonly text: string | null;
  readonly reaction: Reaction | null;
  readonly isHidden: boolean;
}

export interface Past {
  readonly userId: string;
  /** Those of other matches: the totals, and the latest few. */
  readonly disputes: Readonly<Record<DisputeStatus, number>>;
  readonly latestDisputes: readonly Pick<OwnDispute, 'id' | 'at' | 'status'>[];
  readonly measures: readonly Measure[];
}

/** Plain counts for two accounts. What they mean is for a person to judge. */
export interface Acquaintance {
  readonly users: readonly [string, string];
  readonly sharedMatches: number;
  /** In the order of `users`: how often each rescued the other, and the latest of those moments. */
  readonly rescues: readonly {
    readonly count: number;
    readonly moments: readonly { matchId: string; seq: number }[];
  }[];
}

/** All that a moderator sees of one chain. */
export interface ChainAudit extends ChainEvidence {
  readonly match: MatchInfo & {
    /** No page reads it, but 0.1.0 answered with it, so programs may. */
    readonly isPublic: boolean;
    readonly startedAt: number;
    readonly endedAt: number;
    /** Any one of its disputes, by way of which its record can be fetched. */
    readonly dispute: string | null;
  };
  readonly disputes: readonly ListedDispute[];
  /** The verdicts and voids on this match. */
  readonly measures: readonly Measure[];
  readonly voided: boolean;
  readonly talk: readonly Utterance[];
  readonly pasts: readonly Past[];
  readonly acquaintances: readonly Acquaintance[];
}

export type DisputeAudit = ChainAudit & Pick<OwnDispute, 'id' | 'matchId' | 'seq' | 'status'>;

export interface VoidPreview {
  /** Each player's rating now, and without the match. Empty where it moved none. */
  readonly players: readonly (RatingChange & { readonly seat: Seat })[];
  readonly laterMatches: number;
  readonly otherAccounts: number;
}
