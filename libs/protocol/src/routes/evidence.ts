import * as z from 'zod/mini';
import { about, flag, type Infer, int, intOrNull, tagged, text, textOrNull } from './fields';
import { attempt, logged } from './matches';

// What libs/evidence works out about a chain. The routes of disputes answer with it.

const ms = z.number();
const rival = z.object({ seat: int, command: tagged });

const fact = z.union([
  z.object({
    kind: z.enum(['lost-race', 'out-of-order', 'too-late']),
    command: tagged,
    prompt: text,
    marginMs: about(z.nullable(ms), 'Null unless one node saw both commands.'),
    rival: z.nullable(rival),
    secondChance: z.nullable(z.enum(['taken', 'missed'])),
    changedOutcome: about(
      z.nullable(flag),
      'Whether the move fared otherwise than if this reaction had come first and gone unanswered. Null until that is known.',
    ),
  }),
  z.object({
    kind: z.literal('illegal'),
    command: tagged,
    rule: text,
    reason: about(textOrNull, 'Null where the match refused it, and not its game.'),
  }),
  z.object({
    kind: about(z.enum(['misaddressed', 'accepted']), '`misaddressed`: it named a prompt that had not been opened.'),
    command: tagged,
  }),
  z.object({ kind: z.literal('no-attempt'), couldAct: flag, passed: flag, offlineMs: ms }),
  z.object({
    kind: z.literal('slow-commit'),
    delayMs: ms,
    wasDecisive: about(flag, 'Whether the seat’s command was late by less than the delay.'),
  }),
  z.object({ kind: z.enum(['restart', 'outage']), wasRenewed: flag }),
]);

const suggestion = z.object({ outcome: z.enum(['upheld', 'dismissed']), void: flag });

export const finding = z.union(
  fact.def.options.map((option) => z.object({ ...option.shape, seat: int, suggestion })),
) as z.ZodMiniType<Finding>;

export const findingKind = z.enum(
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- only this lists the values of both literals and enums
  fact.def.options.flatMap(({ shape }) => [...shape.kind._zod.values] as Fact['kind'][]),
);

export const chainPlace = z.object({ number: about(int, 'Counts from 1.'), firstSeq: int, lastSeq: int });

const step = z.object({
  prompt: text,
  kind: z.enum(['move', 'window']),
  openedAt: int,
  endedAt: int,
  ending: z.enum(['answered', 'passed', 'ran-out', 'cut-short', 'open']),
  fromSeq: about(int, 'The match’s `seq` as the prompt opened.'),
  toSeq: about(int, 'The match’s `seq` once it had ended.'),
  reactions: about(z.array(z.array(tagged)), 'For each seat, its legal reactions in a window.'),
});

const hypothetical = z.object({
  seat: int,
  command: tagged,
  afterSeq: about(int, 'The last real event before it.'),
  events: z.array(logged),
  couldAnswer: about(z.array(rival), 'Those who could have reacted to it in turn.'),
});

export const moveTime = z.object({
  seat: int,
  seq: about(int, 'The match’s `seq` as it was asked.'),
  ms: about(ms, 'Since its clock last started.'),
  ranOut: flag,
});

const lapse = z.object({ kind: z.enum(['slow-commit', 'restart', 'renewal']), at: int, ms });

export const chainEvidence = z.object({
  chain: chainPlace,
  chains: int,
  steps: about(z.array(step), 'The chain’s prompts.'),
  moves: about(z.array(moveTime), 'How long people took over each prompt of the whole match, but for windows.'),
  attempts: z.array(attempt),
  absences: about(
    z.array(z.object({ seat: int, from: int, to: intOrNull })),
    'While a seat had no socket open. `to` is null if none came back.',
  ),
  roundTrips: about(
    z.array(z.object({ seat: int, at: int, ms })),
    'For each seat, the last before the chain and all within it.',
  ),
  lapses: about(z.array(lapse), 'The server’s own delays and restarts.'),
  findings: z.array(finding),
  hypotheticals: about(
    z.array(hypothetical),
    'What each late command would have done, had it come first and nobody reacted.',
  ),
});

/** What happened to one seat in one chain. It holds nothing that the seat may not know. */
export type Fact = Infer<typeof fact>;
export type Suggestion = Infer<typeof suggestion>;
export type Finding = Fact & { readonly seat: number; readonly suggestion: Suggestion };
export type ChainPlace = Infer<typeof chainPlace>;
export type Step = Infer<typeof step>;
export type Hypothetical = Infer<typeof hypothetical>;
export type MoveTime = Infer<typeof moveTime>;
export type Lapse = Infer<typeof lapse>;
/** Everything that the server has on one chain, secrets included. */
export type ChainEvidence = Infer<typeof chainEvidence>;
