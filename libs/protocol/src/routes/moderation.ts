import * as z from 'zod/mini';
import { MAX_CHAT_LENGTH } from '../chat';
import { ACTS, LOOKS, MAX_NOTE_LENGTH, MEASURE_KINDS, ROLES, SANCTIONS, TOLD_MEASURES } from '../moderation';
import { person } from './accounts';
import { complaintSummary, reason } from './complaints';
import {
  about,
  AN_OBJECT,
  flag,
  type Infer,
  int,
  intOrNull,
  oneLine,
  page,
  pageQuery,
  shortId,
  someLines,
  text,
  textOrNull,
  wholeNumber,
} from './fields';
import type { RouteTable } from './route';
import { siteChanges } from './site';

const TEN_YEARS_MS = 3653 * 24 * 60 * 60 * 1000;
const note = z.optional(someLines(MAX_NOTE_LENGTH));
const messageId = z.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER));

const cardId = z.string('must be the id of a card in the set');
const reportRequest = z.object(
  {
    user: shortId,
    message: messageId,
    note: z.optional(oneLine(MAX_CHAT_LENGTH)),
    reason: about(z.optional(reason), 'By default `abuse`.'),
    other: about(z.optional(shortId), 'For `teaming` and `accounts`: the id of a second person at this table.'),
    otherName: about(z.optional(z.string('must be a name')), 'For `teaming` and `accounts`: a second account.'),
  },
  AN_OBJECT,
);

const measureRequest = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.enum(SANCTIONS), user: shortId, forMs: wholeNumber(1000, TEN_YEARS_MS), note }),
    z.object({ kind: z.literal('reset-name'), user: shortId, note }),
    // With no message, it hides all that they have said at that table so far.
    z.object({ kind: z.literal('hide'), user: shortId, table: shortId, message: messageId, note }),
    z.object({ kind: z.literal('hide-card'), cardSet: shortId, card: cardId, note }),
    z.object({ kind: z.literal('void'), match: shortId, note }),
    z.object({ kind: z.literal('keep-apart'), user: shortId, other: shortId, note }),
  ],
  'must be warn, mute, bar, ban, reset-name, hide, hide-card, void or keep-apart',
);

export const ownMeasure = z.object({
  id: text,
  kind: z.enum(TOLD_MEASURES),
  at: int,
  until: about(intOrNull, 'When a sanction ends.'),
  note: text,
  matchId: about(textOrNull, 'The match that was voided.'),
});
export const measure = z.extend(ownMeasure, {
  kind: z.enum(MEASURE_KINDS),
  by: person,
  user: z.nullable(person),
  other: about(z.nullable(person), 'The second of a pair that is kept apart.'),
  matchId: textOrNull,
  disputeId: about(textOrNull, 'For a verdict, or a void that came with one.'),
  words: about(z.array(text), 'The name that it replaced, or the last 20 things that it hides.'),
  reversedAt: intOrNull,
});

export const report = z.object({
  id: int,
  at: int,
  reason,
  by: about(person, 'The id is empty for an automatic report.'),
  isAutomatic: about(flag, 'The site made it, since `user` came on a browser of `other`, who was banned.'),
  user: about(person, 'For a card, its uploader. The id is empty if none is known.'),
  other: about(z.nullable(person), 'The second person, for `teaming` and `accounts`.'),
  card: z.nullable(z.object({ cardSet: text, id: text })),
  tableId: about(textOrNull, 'Null for a card, or a name reported from its profile.'),
  messageId: intOrNull,
  isHidden: about(flag, 'Whether its one message, or its card’s name, is hidden now.'),
  note: textOrNull,
  evidence: about(
    z.object({ name: text, said: z.array(z.object({ at: int, text })) }),
    'As it stood when the report was made.',
  ),
  closedAt: intOrNull,
});
const summarisedReport = z.extend(report, {
  measures: about(z.array(measure), 'Earlier measures against that person.'),
  summary: complaintSummary,
});

const ACTIONS = [...LOOKS, ...ACTS] as const;
const logEntry = z.object({
  id: int,
  at: int,
  by: person,
  action: z.enum(ACTIONS),
  // No names or words, so that an account can be erased from a log that cannot be changed.
  subject: z.partial(
    z.object({
      dispute: text,
      match: text,
      seq: int,
      user: text,
      other: about(text, 'The second of a pair.'),
      measure: text,
      report: int,
      invite: text,
      tournament: text,
      league: text,
      role: z.enum(ROLES),
      settings: about(z.array(z.keyof(siteChanges)), 'The site’s settings that were changed.'),
      signUps: siteChanges.shape.signUps,
      guests: siteChanges.shape.guests,
    }),
  ),
  user: about(z.nullable(person), 'Who `subject.user` is.'),
  other: about(z.nullable(person), 'Who `subject.other` is.'),
  measure: about(z.nullable(z.pick(measure, { kind: true, disputeId: true })), 'What `subject.measure` is.'),
});

const ACTIONS_RULE = 'must be logged actions, with commas between them';
const logFilter = z.object({
  action: z.optional(
    z.pipe(
      z
        .string(ACTIONS_RULE)
        .check(
          z.refine((list) => list.split(',').every((one) => ACTIONS.some((known) => known === one)), ACTIONS_RULE),
        ),
      z.transform((list) => list.split(',')),
    ),
  ),
  name: z.optional(z.string('must be a name')),
});

const staffMember = z.object({ name: text, role: z.enum(ROLES) });

export type ReportRequest = Infer<typeof reportRequest>;
export type MeasureRequest = Infer<typeof measureRequest>;
/** A measure as its subject sees it. It does not name the moderator. */
export type OwnMeasure = Infer<typeof ownMeasure>;
/** Something that a moderator did, and an admin can reverse. */
export type Measure = Infer<typeof measure>;
export type Report = Infer<typeof report>;
export type SummarisedReport = Infer<typeof summarisedReport>;
export type LogEntry = Infer<typeof logEntry>;
export type LoggedAction = LogEntry['action'];
export type LogSubject = LogEntry['subject'];
export type StaffMember = Infer<typeof staffMember>;

export const moderationRoutes = {
  'POST /tables/:id/reports': {
    summary: 'Report someone, with one message or with the last 100 things that they said here',
    access: 'user',
    body: reportRequest,
  },
  'POST /players/:name/reports': {
    summary: 'Report an account, away from any table',
    access: 'user',
    body: z.pick(reportRequest, { note: true, reason: true, otherName: true }),
  },
  'POST /card-sets/:hash/reports': {
    summary: 'Report the name of a card in an uploaded set',
    access: 'user',
    body: z.object({ card: cardId, note: reportRequest.shape.note }, AN_OBJECT),
  },
  'GET /reports': {
    summary: 'List open reports, without those on you or from a table that you have joined',
    access: 'moderator',
    query: z.extend(pageQuery, { reason: z.optional(reason) }),
    answer: page(20, summarisedReport),
  },
  'POST /reports/:id/closure': { summary: 'Close a report', access: 'moderator' },
  'POST /measures': {
    summary: 'Take a measure against a person, a pair, their words, a card’s name or a match',
    access: 'moderator',
    body: measureRequest,
    status: 201,
    answer: measure,
  },
  'GET /measures': {
    summary: 'List measures and verdicts, newest first',
    access: 'admin',
    query: pageQuery,
    answer: page(50, measure),
  },
  'POST /measures/:id/reversal': {
    summary: 'Reverse a measure. A verdict’s disputes open again; a void that came with it is a measure of its own',
    access: 'admin',
    answer: measure,
  },
  'GET /staff': {
    summary: 'List the moderators and admins',
    access: 'admin',
    answer: z.object({ staff: z.array(staffMember) }),
  },
  'PUT /players/:name/role': {
    summary: 'Give an account a role',
    access: 'admin',
    body: z.object({ role: z.enum(ROLES, 'must be player, moderator or admin') }, AN_OBJECT),
    answer: staffMember,
  },
  'GET /moderation-log': {
    summary:
      'List all that the staff have opened and done, newest first. `name` is an account that acted or was acted on',
    access: 'admin',
    query: z.extend(logFilter, pageQuery.shape),
    answer: page(50, logEntry),
  },
} satisfies RouteTable;
