import * as z from 'zod/mini';
import { shortId, wholeNumber } from './basics';
import { MAX_NOTE_LENGTH } from './disputes';
import { someLines } from './remarks';
import type { Person } from './tables';

/** Each may do all that those before it may. */
export const ROLES = ['player', 'moderator', 'admin'] as const;
/** The measures that last for a time. */
export const SANCTIONS = ['warn', 'mute', 'bar', 'ban'] as const;

export type Role = (typeof ROLES)[number];
export type Sanction = (typeof SANCTIONS)[number];

export function hasRole(role: Role, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}

const TEN_YEARS_MS = 3653 * 24 * 60 * 60 * 1000;
const note = z.optional(someLines(MAX_NOTE_LENGTH));

export const roleRequest = z.object({ role: z.enum(ROLES, 'must be player, moderator or admin') }, 'must be an object');

export const measureRequest = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.enum(SANCTIONS), user: shortId, forMs: wholeNumber(1000, TEN_YEARS_MS), note }),
    z.object({ kind: z.literal('reset-name'), user: shortId, note }),
    // With no message, it hides all that they have said at that table so far.
    z.object({
      kind: z.literal('hide'),
      user: shortId,
      table: shortId,
      message: z.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER)),
      note,
    }),
    z.object({ kind: z.literal('void'), match: shortId, note }),
  ],
  'must be warn, mute, bar, ban, reset-name, hide or void',
);

export type MeasureRequest = z.infer<typeof measureRequest>;

/** A measure as the person whom it strikes sees it. It does not name the moderator. */
export interface OwnMeasure {
  readonly id: string;
  readonly kind: MeasureRequest['kind'] | 'upheld' | 'dismissed';
  readonly at: number;
  /** When a sanction ends. */
  readonly until: number | null;
  readonly note: string;
}

/** Something that a moderator did, and an admin can reverse. */
export interface Measure extends OwnMeasure {
  readonly by: Person;
  readonly user: Person | null;
  readonly matchId: string | null;
  readonly reversedAt: number | null;
}

/** Where a person stands with the site's moderators. */
export interface Status {
  readonly role: Role;
  /** The sanctions in force, and what else has lately been done to them or decided on their disputes. Newest first. */
  readonly measures: readonly OwnMeasure[];
}

export interface Report {
  readonly id: number;
  readonly at: number;
  readonly by: Person;
  readonly user: Person;
  /** Null for a name reported from its profile. */
  readonly tableId: string | null;
  readonly messageId: number | null;
  readonly note: string | null;
  /** As they stood when the report was made. */
  readonly evidence: {
    readonly name: string;
    readonly said: readonly { readonly at: number; readonly text: string }[];
  };
  /** What has been done to that person before. */
  readonly measures: readonly Measure[];
}

export type LoggedAction =
  | `list-${'disputes' | 'reports' | 'measures' | 'staff' | 'log'}`
  | `open-${'dispute' | 'chain' | 'record'}`
  | 'preview-void'
  | 'claim'
  | 'release'
  | 'close-report'
  | 'set-role'
  | 'reverse'
  | OwnMeasure['kind'];

/** Ids alone, so that an account can be erased from a log that cannot be changed. */
export interface LogSubject {
  readonly dispute?: string;
  readonly match?: string;
  readonly seq?: number;
  readonly user?: string;
  readonly measure?: string;
  readonly report?: number;
  readonly role?: Role;
}

export interface LogEntry {
  readonly id: number;
  readonly at: number;
  readonly by: Person;
  readonly action: LoggedAction;
  readonly subject: LogSubject;
  /** Whom `subject.user` is. */
  readonly user: Person | null;
}

export interface StaffMember {
  readonly name: string;
  readonly role: Role;
}
