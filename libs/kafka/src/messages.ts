import { rulesOf } from '@crumbtrail/catalog';
import { type Commit, eventsSeenBy, type OutgoingCommit } from '@crumbtrail/match';
import type { Message } from 'kafkajs';
import { z } from 'zod';

const FORMAT = 1;

const commitShape = z.object({
  format: z.literal(FORMAT),
  commit: z.object({
    matchId: z.string(),
    number: z.int(),
    firstSeq: z.int(),
    at: z.number(),
    node: z.string(),
    cause: z.object({ kind: z.enum(['start', 'command', 'expiry', 'match']) }),
    events: z.array(z.object({ type: z.string() })),
    prompt: z.object({ id: z.string(), deadline: z.number().nullable() }).nullable(),
    wakeAt: z.number().nullable(),
  }),
});

const changesShape = z.object({ format: z.literal(FORMAT), node: z.string(), changes: z.array(z.string()) });

/** Holds hands and the order of the deck. The seed is in a match's header, which is never sent. */
export function commitMessage({ commit }: OutgoingCommit): Message {
  return { key: commit.matchId, value: JSON.stringify({ format: FORMAT, commit }) };
}

/** What a spectator's socket is sent for this commit. Null unless the match is public. */
export function publicMessage({ commit, game, rulesVersion, visibility }: OutgoingCommit): Message | null {
  if (visibility !== 'public') return null;
  const { matchId: match, prompt } = commit;
  const events = eventsSeenBy('spectator', rulesOf({ game, rulesVersion }), commit);
  return { key: match, value: JSON.stringify({ format: FORMAT, match, game, events, prompt }) };
}

export function changesMessage(node: string, changes: readonly string[]): Message {
  return { key: node, value: JSON.stringify({ format: FORMAT, node, changes }) };
}

/** Null if the message is not a commit. */
export function readCommit(value: Buffer | null): Commit | null {
  const message = parse(value);
  // Not the parsed copy, which has lost the fields that only a game knows.
  return commitShape.safeParse(message).success ? (message as { commit: Commit }).commit : null;
}

export function readChanges(value: Buffer | null): { node: string; changes: string[] } | null {
  return changesShape.safeParse(parse(value)).data ?? null;
}

function parse(value: Buffer | null): unknown {
  try {
    return JSON.parse(String(value));
  } catch {
    return null;
  }
}
