import * as z from 'zod/mini';
import { about, type Infer, int, text } from './fields';
import type { RouteTable } from './route';

const share = z.number();
const count = z.object({ taken: int, chances: int });

const side = z.object({
  gain: about(
    z.object({ partner: share, others: share }),
    'What their worse choices gave the other in a match, and what they gave each of the rest, as a share of the win.',
  ),
  counts: z.array(
    z.object({
      act: about(z.enum(['rescue', 'block', 'target', 'slip']), 'A `slip` is a mistake that helped that rival most.'),
      partner: count,
      others: count,
    }),
  ),
  moments: about(
    z.array(z.object({ matchId: text, startedAt: int, seat: int, seq: int, cost: share, gain: share })),
    'The five mistakes that gave the other the most.',
  ),
});

const teaming = z.object({
  matches: about(int, 'Their latest 50 rated matches of three or more seats, without any that you played in.'),
  reviewed: int,
  evidence: about(
    z.nullable(
      z.object({
        finding: z.enum(['too-few', 'ordinary', 'unclear', 'suspect']),
        score: about(z.number(), 'How far each favoured the other over their other rivals, in standard deviations.'),
        suspectScore: z.number(),
        fewestMatches: int,
        sides: about(z.tuple([side, side]), 'How the first treated the second, and the reverse.'),
      }),
    ),
    'Null while matches are still to be reviewed. Each call reviews more of them, so call again.',
  ),
});

export type Teaming = Infer<typeof teaming>;
export type TeamingEvidence = NonNullable<Teaming['evidence']>;
export type TeamingSide = Infer<typeof side>;

export const teamingRoutes = {
  'GET /pairs/:one/:other/teaming': {
    summary: 'Compare how two accounts treat each other with how they treat their other rivals',
    access: 'moderator',
    answer: teaming,
  },
} satisfies RouteTable;
