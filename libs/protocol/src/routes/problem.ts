import * as z from 'zod/mini';
import { type ProblemCode, PROBLEMS } from '../problems';
import { cardFault, cardNote } from './card-sets';
import { about, type Infer, int, intOrNull, text } from './fields';

const refusalDetails = z.partial(
  z.object({
    retryAfterMs: about(z.number(), 'With rate-limited, where waiting helps.'),
    rule: about(text, 'With illegal: the rule that forbids the command.'),
    reason: about(text, 'With illegal: a reason that a page can translate.'),
    beatenBy: about(intOrNull, 'With stale: the seat whose command ended the prompt, or null if its time ran out.'),
    lateByMs: about(z.number(), 'With stale: how long after that the command arrived, if one node saw both.'),
    until: about(int, 'With cooling-off, muted, barred and banned: when it ends.'),
    faults: about(z.array(cardFault), 'With faulty-cards: all that is wrong with the file.'),
    notes: about(z.array(cardNote), 'With faulty-cards: what was assumed in reading it.'),
  }),
);

export const problem = z.object({
  type: text,
  title: text,
  status: int,
  code: z.enum(Object.keys(PROBLEMS) as ProblemCode[]),
  detail: text,
  ...refusalDetails.shape,
});

/** What a refusal adds to its code. */
export type RefusalDetails = Infer<typeof refusalDetails>;
/** An RFC 9457 problem document. */
export type Problem = Infer<typeof problem>;
