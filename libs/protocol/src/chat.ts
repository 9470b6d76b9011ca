import * as z from 'zod/mini';
import { shortId, wholeNumber } from './basics';
import { oneLine } from './remarks';

export const MAX_CHAT_LENGTH = 300;
export const REACTIONS = ['laugh', 'wow', 'clap', 'think', 'cry', 'angry'] as const;

export type Reaction = (typeof REACTIONS)[number];

export const chatRequest = z
  .object(
    {
      text: z.optional(oneLine(MAX_CHAT_LENGTH)),
      reaction: z.optional(z.enum(REACTIONS, `must be one of ${REACTIONS.join(', ')}`)),
    },
    'must be an object',
  )
  .check(
    z.refine(
      ({ text, reaction }) => (text === undefined) !== (reaction === undefined),
      'needs either text or reaction',
    ),
  );

export type ChatRequest = z.infer<typeof chatRequest>;

export interface ChatMessage {
  readonly id: number;
  readonly userId: string;
  readonly name: string;
  readonly at: number;
  readonly text: string | null;
  readonly reaction: Reaction | null;
}

/** Reports one message, or with none a person's name and table talk. */
export const reportRequest = z.object(
  {
    user: shortId,
    message: z.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER)),
    note: z.optional(oneLine(MAX_CHAT_LENGTH)),
  },
  'must be an object',
);

export type ReportRequest = z.infer<typeof reportRequest>;

export const nameReportRequest = z.pick(reportRequest, { note: true });
