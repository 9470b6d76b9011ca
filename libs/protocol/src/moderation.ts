import type { Fact } from './routes/evidence';

export const MAX_NOTE_LENGTH = 2000;
export const DISPUTE_STATUSES = ['open', 'upheld', 'dismissed'] as const;
/** Each role may do all that those before it may. */
export const ROLES = ['player', 'moderator', 'admin'] as const;
/** The measures that last for a time. */
export const SANCTIONS = ['warn', 'mute', 'bar', 'ban'] as const;
/** The findings that are the server's fault, gravest first. */
export const FAULTS = ['out-of-order', 'slow-commit', 'restart', 'outage'] as const;

/** Why a report or a dispute is made. `teaming` is teaming up, and `accounts` is one person with several. */
export const REASONS = ['abuse', 'stalling', 'teaming', 'accounts', 'timing'] as const;
/** How long the keyed hash of a browser or an address is kept after its last use. */
export const VISITOR_HASH_DAYS = 90;

/** The measures that their subject is told of. */
export const TOLD_MEASURES = [...SANCTIONS, 'reset-name', 'hide', 'hide-card', 'void', 'upheld', 'dismissed'] as const;
export const MEASURE_KINDS = [...TOLD_MEASURES, 'keep-apart'] as const;
/** What the moderation log records: all that the staff look at, and all that they do. */
export const LOOKS = [
  ...(['list-disputes', 'list-reports', 'list-measures', 'list-staff', 'list-members', 'list-log'] as const),
  ...(['open-dispute', 'open-chain', 'open-record', 'preview-void', 'open-person', 'open-pair'] as const),
] as const;
export const HOSTING_ACTS = [
  'set-role',
  'change-site',
  'make-invite',
  'revoke-invite',
  'make-reset-link',
  'use-reset-link',
] as const;
export const TOURNAMENT_ACTS = ['cancel-tournament', 'cancel-league', 'remove-tournament-name'] as const;
export const ACTS = [
  'claim',
  'release',
  'close-report',
  'add-note',
  'reverse',
  ...HOSTING_ACTS,
  ...TOURNAMENT_ACTS,
  ...MEASURE_KINDS,
] as const;

export type DisputeStatus = (typeof DISPUTE_STATUSES)[number];
export type Reason = (typeof REASONS)[number];
export type Role = (typeof ROLES)[number];
export type Sanction = (typeof SANCTIONS)[number];

export function hasRole(role: Role, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}

export function isAboutPair(reason: Reason): boolean {
  return reason === 'teaming' || reason === 'accounts';
}

export function isFault(kind: Fact['kind']): boolean {
  return FAULTS.some((fault) => fault === kind);
}
