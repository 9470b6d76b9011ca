import * as z from 'zod/mini';
import { MAX_NOTE_LENGTH, ROLES } from '../moderation';
import { person } from './accounts';
import { pace, sharedUse } from './complaints';
import { listedDispute } from './disputes';
import { moveTime } from './evidence';
import { about, AN_OBJECT, type Infer, int, page, pageQuery, someLines, text } from './fields';
import { measure, report } from './moderation';
import { historyEntry } from './ranked';
import type { RouteTable } from './route';

const staffNote = z.object({ id: int, at: int, by: person, text });
const noteRequest = z.object(
  { text: someLines(MAX_NOTE_LENGTH).check(z.refine((typed) => typed.trim() !== '', 'must not be empty')) },
  AN_OBJECT,
);

const dossierMatch = z.extend(historyEntry, {
  moves: about(z.nullable(z.array(moveTime)), 'Their own. Null beyond their latest 10 matches.'),
});

const [reports, measures, notes] = [page(20, report), page(50, measure), page(20, staffNote)];

const dossier = z.object({
  user: person,
  role: z.enum(ROLES),
  since: int,
  sanctions: about(z.array(measure), 'Those in force.'),
  pace,
  matches: about(z.array(dossierMatch), 'Those of their latest 100 finished matches that you may audit.'),
  disputes: about(z.array(listedDispute), 'The latest 20 in those matches that they filed, or that name them.'),
  companions: about(
    z.array(z.object({ user: person, matches: int })),
    'The 10 accounts that shared the most rated matches with them, within their latest 500 matches.',
  ),
  shared: about(z.array(sharedUse), 'Up to 20, browsers first.'),
  reports,
  measures,
  notes,
});

const pair = z.object({
  users: z.tuple([person, person]),
  apart: about(z.nullable(measure), 'The measure that keeps them apart.'),
});

/** All that a moderator sees of one person. */
export type Dossier = Infer<typeof dossier>;
export type DossierMatch = Infer<typeof dossierMatch>;
export type StaffNote = Infer<typeof staffNote>;
export type Pair = Infer<typeof pair>;

const paged = { access: 'moderator', query: pageQuery } as const;

export const dossierRoutes = {
  'GET /people/:id': { summary: 'Open the page on an account or a guest', access: 'moderator', answer: dossier },
  'GET /people/:id/reports': { summary: 'List the reports on them, closed ones too', ...paged, answer: reports },
  'GET /people/:id/measures': { summary: 'List the measures against them', ...paged, answer: measures },
  'GET /people/:id/notes': { summary: 'List the staff’s notes on them', ...paged, answer: notes },
  'POST /people/:id/notes': {
    summary: 'Add a note that only the staff can read. A repeat of the latest note is ignored',
    access: 'moderator',
    body: noteRequest,
  },
  'GET /pairs/:one/:other': { summary: 'See whether two people are kept apart', access: 'moderator', answer: pair },
} satisfies RouteTable;
