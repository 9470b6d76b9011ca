import * as z from 'zod/mini';
import { REASONS, VISITOR_HASH_DAYS } from '../moderation';
import { person } from './accounts';
import { findingKind } from './evidence';
import { about, flag, type Infer, int, text } from './fields';

// What reports and disputes have in common: a reason, and the evidence for it.

export const reason = z.enum(REASONS, 'must be abuse, stalling, teaming, accounts or timing');

export const pace = z.object({
  user: person,
  timedMatches: about(int, 'How many matches the next four figures cover.'),
  moves: int,
  medianMs: z.number(),
  longestMs: z.number(),
  timeouts: int,
  matches: about(int, 'Their latest finished matches, up to 100.'),
  left: about(int, 'How many of those they resigned or stayed away from.'),
});

export const sharedUse = about(
  z.object({
    users: z.tuple([person, person]),
    browsers: int,
    addresses: int,
    isCrowded: about(flag, 'They share addresses, but only ones that over 10 people have used.'),
    lastAt: about(int, 'Both have used one of them since then.'),
    banned: about(z.array(text), 'The ids of those of the two who are banned now.'),
  }),
  `What two people have both used in the last ${VISITOR_HASH_DAYS} days.`,
);

export const complaintSummary = about(
  z.object({
    said: about(z.array(z.object({ user: person, text })), '`abuse`, in a dispute: the last things said.'),
    paces: about(z.array(pace), '`stalling`: in the disputed match, or in a reported person’s latest.'),
    pairs: about(z.array(z.tuple([person, person])), '`teaming`: the pair that was named, or else the likely ones.'),
    shared: about(z.array(sharedUse), '`accounts`.'),
    dispute: about(
      z.nullable(z.object({ id: text, finding: z.nullable(findingKind) })),
      '`timing`, in a report: the reporter’s latest dispute of timing at that table.',
    ),
  }),
  'The evidence for the reason. The other reasons’ fields are empty.',
);

/** How long a person takes over their moves, and how often they leave. */
export type Pace = Infer<typeof pace>;
export type SharedUse = Infer<typeof sharedUse>;
export type ComplaintSummary = Infer<typeof complaintSummary>;
