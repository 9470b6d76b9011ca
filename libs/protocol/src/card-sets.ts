import * as z from 'zod/mini';
import type { FAULTS, NOTES } from './card-remarks';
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

export type CardFaultCode = keyof typeof FAULTS;
export type CardNoteCode = keyof typeof NOTES;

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
