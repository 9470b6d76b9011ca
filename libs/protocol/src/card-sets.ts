import * as z from 'zod/mini';
import { oneLine } from './remarks';

export const MAX_CARD_FILE_BYTES = 256 * 1024;
export const MAX_SET_TITLE_LENGTH = 60;

/** What a reader may be told, where a file's bytes do not settle it. */
export const CODE_PAGES = ['windows-1250', 'windows-1252'] as const;
export type CodePage = (typeof CODE_PAGES)[number];

export const uploadQuery = z.object({
  game: z.string('must be the id of a game'),
  title: z.optional(oneLine(MAX_SET_TITLE_LENGTH)),
  encoding: z.optional(z.enum(CODE_PAGES, `must be ${CODE_PAGES.join(' or ')}`)),
});
export const cardFileQuery = z.object({
  separator: z.optional(z.enum(['comma', 'semicolon'], 'must be comma or semicolon')),
});

export type UploadQuery = z.infer<typeof uploadQuery>;
export type CardFileQuery = z.infer<typeof cardFileQuery>;

/** An entry in a person's list of uploads. */
export interface OwnCardSet {
  readonly hash: string;
  readonly game: string;
  /** Only its owner is shown it. */
  readonly title: string;
  readonly addedAt: number;
}

export interface UploadedCardSet extends OwnCardSet {
  readonly notes: readonly CardNote[];
}

/** Each is a reason to refuse a file. docs/card-sets.md lists their values. */
export type CardFaultCode =
  | 'too-large'
  | 'not-text'
  | 'ambiguous-encoding'
  | 'no-header'
  | 'missing-column'
  | 'repeated-column'
  | 'open-quote'
  | 'too-many-cells'
  | 'too-many-rows'
  | 'too-many-columns'
  | 'no-cards'
  | 'not-a-card'
  | 'empty-cell'
  | 'bad-id'
  | 'repeated-id'
  | 'unknown-kind'
  | 'unknown-effect'
  | 'wrong-effect'
  | 'bad-number'
  | 'ambiguous-number'
  | 'must-be-empty'
  | 'long-name'
  | 'bad-character'
  | 'link-count'
  | 'unknown-card'
  | 'wrong-link'
  | 'overused-link'
  | 'too-few-copies'
  | 'too-many-copies'
  | 'too-many-alike';

/** Each tells what was assumed or left out in reading a file. */
export type CardNoteCode = 'code-page' | 'ignored-column' | 'left-out' | 'restored-names' | 'lost-letter';

export interface CardRemark<Code extends string> {
  readonly code: Code;
  /** From 1, as a spreadsheet counts. Null for what concerns the whole file. */
  readonly row: number | null;
  /** By its name in the header. */
  readonly column: string | null;
  readonly values: Readonly<Record<string, string | number>>;
  /** In English, with the remedy. */
  readonly message: string;
}

export type CardFault = CardRemark<CardFaultCode>;
export type CardNote = CardRemark<CardNoteCode>;
