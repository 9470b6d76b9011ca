import * as z from 'zod/mini';
import { DISPUTE_STATUSES, MAX_NOTE_LENGTH } from '../moderation';
import { person } from './accounts';
import { chatMessage } from './chat';
import { complaintSummary, reason } from './complaints';
import { chainEvidence, chainPlace, finding, findingKind } from './evidence';
import {
  about,
  AN_OBJECT,
  flag,
  gameId,
  type Infer,
  int,
  intOrNull,
  optionalFlag,
  page,
  pageQuery,
  queryFlag,
  someLines,
  text,
  textOrNull,
  wholeNumber,
} from './fields';
import { matchInfo } from './matches';
import { measure } from './moderation';
import { ratingChange } from './ranked';
import { matchRecord } from './records';
import type { RouteTable } from './route';

const SEATS_RULE = 'must be a list of at most two seats';
const disputeRequest = z.object(
  {
    seq: wholeNumber(1, 2 ** 31 - 1),
    text: someLines(MAX_NOTE_LENGTH),
    reason: about(z.optional(reason), 'By default `timing`.'),
    seats: about(
      z.optional(z.array(wholeNumber(0, 99), SEATS_RULE).check(z.maxLength(2, SEATS_RULE))),
      'The other people that it is about.',
    ),
  },
  AN_OBJECT,
);

const verdictRequest = z.object(
  {
    outcome: z.enum(['upheld', 'dismissed'], 'must be upheld or dismissed'),
    void: optionalFlag,
    note: z.optional(someLines(MAX_NOTE_LENGTH)),
  },
  AN_OBJECT,
);

const disputeFilter = z.object({
  status: z.optional(z.enum(DISPUTE_STATUSES, 'must be open, upheld or dismissed')),
  game: z.optional(gameId),
  reason: z.optional(reason),
  fault: z.optional(z.enum(['ours', 'other'], 'must be ours or other')),
  claim: z.optional(z.enum(['mine', 'free'], 'must be mine or free')),
});

const status = z.enum(DISPUTE_STATUSES);
const ownFindings = z.object({
  chain: chainPlace,
  findings: z.array(finding),
  isDisputed: about(flag, 'By the caller.'),
  reason: about(z.optional(reason), 'That dispute’s.'),
});

const ownDispute = z.object({
  id: text,
  matchId: text,
  game: text,
  seq: int,
  chain: about(int, 'Its chain’s number.'),
  seat: int,
  reason,
  seats: about(z.array(int), 'Those that it is about, if any were named.'),
  text,
  at: int,
  status,
  stage: about(
    z.nullable(z.enum(['playing', 'queued', 'claimed'])),
    'While it is open: it waits for its match to end, waits for a moderator, or has one.',
  ),
  verdict: z.nullable(z.object({ id: text, at: int, note: text })),
  voided: flag,
});

export const listedDispute = z.extend(ownDispute, {
  ranked: flag,
  by: person,
  finding: about(z.nullable(findingKind), 'For `timing`, the gravest finding for the seat that filed it.'),
  claimedBy: z.nullable(person),
});

const summarisedDispute = z.extend(listedDispute, { summary: complaintSummary });

const utterance = z.extend(z.omit(chatMessage, { id: true, avatar: true }), {
  where: z.enum(['table', 'audience', 'remark']),
  messageId: about(intOrNull, 'Null for a remark.'),
  isHidden: flag,
});

const past = z.object({
  userId: text,
  disputes: about(z.record(status, int), 'Totals for their other matches.'),
  latestDisputes: z.array(z.object({ id: text, at: int, status })),
  measures: z.array(measure),
});

const acquaintance = z.object({
  users: z.tuple([text, text]),
  sharedMatches: int,
  rescues: about(
    z.array(z.object({ count: int, moments: z.array(z.object({ matchId: text, seq: int })) })),
    'In the order of `users`: how often each rescued the other, and the latest of those moments.',
  ),
});

export const chainAudit = z.extend(chainEvidence, {
  match: z.extend(matchInfo, {
    startedAt: int,
    endedAt: int,
    dispute: about(textOrNull, 'Any one of its disputes, through which its record can be fetched.'),
  }),
  disputes: z.array(summarisedDispute),
  measures: about(z.array(measure), 'The verdicts and voids on this match.'),
  voided: flag,
  talk: z.array(utterance),
  pasts: about(z.array(past), 'Each player’s history with the moderators.'),
  acquaintances: about(z.array(acquaintance), 'Counts for each two accounts in the match.'),
});
const disputeAudit = z.extend(chainAudit, { id: text, matchId: text, seq: int, status });

const voidPreview = z.object({
  players: about(
    z.array(z.extend(ratingChange, { seat: int })),
    'Each player’s rating now, and without the match. Empty for a friendly match.',
  ),
  laterMatches: int,
  otherAccounts: int,
  progress: about(z.optional(z.number()), 'From 0 to 1. While it is given, the other fields are empty: ask again.'),
});

export type DisputeRequest = Infer<typeof disputeRequest>;
export type VerdictRequest = Infer<typeof verdictRequest>;
export type DisputeFilter = z.output<typeof disputeFilter>;
export type OwnFindings = Infer<typeof ownFindings>;
/** A dispute as the player who filed it sees it. */
export type OwnDispute = Infer<typeof ownDispute>;
export type ListedDispute = Infer<typeof listedDispute>;
export type SummarisedDispute = Infer<typeof summarisedDispute>;
export type Utterance = Infer<typeof utterance>;
export type Past = Infer<typeof past>;
export type Acquaintance = Infer<typeof acquaintance>;
/** All that a moderator sees of one chain. */
export type ChainAudit = Infer<typeof chainAudit>;
export type DisputeAudit = Infer<typeof disputeAudit>;
export type VoidPreview = Infer<typeof voidPreview>;

export const disputeRoutes = {
  'GET /matches/:id/findings/:seq': {
    summary: 'Read the findings on your own seat, in the chain of that event',
    access: 'user',
    answer: ownFindings,
  },
  'POST /matches/:id/disputes': {
    summary: 'Dispute a chain once, as a player, during the match or after it',
    access: 'user',
    body: disputeRequest,
    status: 201,
    answer: z.object({ id: text }),
  },
  'GET /me/disputes': { summary: 'List your disputes', access: 'user', query: pageQuery, answer: page(20, ownDispute) },
  'GET /disputes': {
    summary: 'List disputes, by default the open ones: the server’s own faults first, then the oldest',
    access: 'moderator',
    query: z.extend(disputeFilter, pageQuery.shape),
    answer: z.object({ disputes: about(z.array(summarisedDispute), 'Up to 100.'), next: textOrNull }),
  },
  'GET /disputes/:id': { summary: 'Open a dispute', access: 'moderator', answer: disputeAudit },
  'GET /disputes/:id/record': {
    summary: 'Download its match’s record, even if that is private',
    access: 'moderator',
    answer: matchRecord,
  },
  'POST /disputes/:id/claim': {
    summary: 'Hold its chain’s disputes with the same reason for 15 minutes',
    access: 'moderator',
  },
  'DELETE /disputes/:id/claim': { summary: 'Release your claim', access: 'moderator' },
  'POST /disputes/:id/verdict': {
    summary: 'Decide all the open disputes of its chain that have the same reason',
    access: 'moderator',
    body: verdictRequest,
    answer: listedDispute,
  },
  'GET /matches/:id/chains/:seq': { summary: 'Audit the chain of that event', access: 'moderator', answer: chainAudit },
  'GET /matches/:id/void-preview': {
    summary: 'See what voiding would change. With `partial`, it answers within about a second',
    access: 'moderator',
    query: z.object({ partial: queryFlag }),
    answer: voidPreview,
  },
} satisfies RouteTable;
