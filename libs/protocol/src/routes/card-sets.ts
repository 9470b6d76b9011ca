import type { Card } from '@crumbtrail/engine';
import * as z from 'zod/mini';
import { FAULTS, NOTES } from '../card-diagnostics';
import { CARD_ENCODINGS, MAX_CARD_FILE_BYTES, MAX_SET_TITLE_LENGTH, XLSX_MEDIA_TYPE } from '../card-sets';
import { about, gameId, type Infer, int, intOrNull, oneLine, text, textOrNull } from './fields';
import type { RouteTable } from './route';

const uploadQuery = z.object({
  game: gameId,
  title: z.optional(oneLine(MAX_SET_TITLE_LENGTH)),
  encoding: z.optional(z.enum(CARD_ENCODINGS, `must be one of ${CARD_ENCODINGS.join(', ')}`)),
});
const cardFileQuery = z.object({
  format: z.optional(z.enum(['csv', 'xlsx'], 'must be csv or xlsx')),
  separator: z.optional(z.enum(['comma', 'semicolon'], 'must be comma or semicolon')),
});

export type CardFaultCode = keyof typeof FAULTS;
export type CardNoteCode = keyof typeof NOTES;

const cardDiagnostic = z.object({
  row: about(intOrNull, 'From 1, as a spreadsheet counts. Null for what concerns the whole file.'),
  column: about(textOrNull, 'By its name in the header.'),
  values: z.record(text, z.union([text, z.number()])),
  message: about(text, 'In English, with the remedy.'),
});
export const cardFault = z.extend(cardDiagnostic, { code: z.enum(Object.keys(FAULTS) as CardFaultCode[]) });
export const cardNote = z.extend(cardDiagnostic, { code: z.enum(Object.keys(NOTES) as CardNoteCode[]) });

/** A card's other fields are its game's. */
export const card: z.ZodMiniType<Card> = z.looseObject({
  id: text,
  count: int,
  names: z.object({ en: text, pl: text, pt: text }),
});
const cardSet = z.object({ game: text, cards: z.array(card) });
const ownCardSet = z.object({
  hash: about(text, 'Give it to a table as its `cardSet`.'),
  game: text,
  title: about(text, 'Only its owner is shown it.'),
  addedAt: int,
});
const uploadedCardSet = z.extend(ownCardSet, { notes: z.array(cardNote) });

export type UploadQuery = Infer<typeof uploadQuery>;
export type CardFileQuery = Infer<typeof cardFileQuery>;
export type CardDiagnostic<Code extends string> = Infer<typeof cardDiagnostic> & { readonly code: Code };
export type CardFault = CardDiagnostic<CardFaultCode>;
export type CardNote = CardDiagnostic<CardNoteCode>;
export type CardSet = Infer<typeof cardSet>;
export type OwnCardSet = Infer<typeof ownCardSet>;
export type UploadedCardSet = Infer<typeof uploadedCardSet>;

const cardFile = { mediaTypes: ['text/csv', XLSX_MEDIA_TYPE] };

export const cardSetRoutes = {
  'GET /card-templates/:game': {
    summary: 'Download a game’s house set, to edit. It is CSV unless `format` is xlsx',
    access: 'anyone',
    query: cardFileQuery,
    answer: cardFile,
  },
  'POST /card-sets': {
    summary: 'Upload a card set, as .xlsx or CSV. Safe to repeat. A faulty one gets 422, with all its `faults`',
    access: 'account',
    // Other people read the cards' names.
    refuses: 'mute',
    query: uploadQuery,
    body: { ...cardFile, maxBytes: MAX_CARD_FILE_BYTES },
    status: 201,
    answer: uploadedCardSet,
  },
  'GET /card-sets/:hash': { summary: 'Read a card set', access: 'anyone', answer: cardSet },
  'GET /card-sets/:hash/file': {
    summary: 'Download a card set, to edit. It is CSV unless `format` is xlsx',
    access: 'anyone',
    query: cardFileQuery,
    answer: cardFile,
  },
  'GET /me/card-sets': {
    summary: 'List your uploads, newest first',
    access: 'user',
    answer: z.object({ sets: z.array(ownCardSet) }),
  },
  'DELETE /me/card-sets/:hash': {
    summary: 'Remove an upload. A set that a table has taken can still be read and played',
    access: 'user',
  },
} satisfies RouteTable;
