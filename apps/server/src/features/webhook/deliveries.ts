import { quickHash } from '../../platform/tokens';
import type { Outcome } from './discord';
import type { Channel, SentMessage } from './webhook.store';

// Which request to make next, and what to remember of it.

const RETRY_MS = { first: 1000, longest: 60_000 };

/** One message in the channel, as it should read now. */
export interface WebhookMessage {
  /** Unique among all features, and the same for the message's whole life. */
  readonly key: string;
  /** Discord's markdown. Anybody's text in it must have been through `plainText`. */
  readonly content: string;
  /** The message is edited when this changes. Leave out what may differ between nodes, or they would undo each other's edits. */
  readonly version: string;
  /** A message that cannot be edited is posted again for each stage that it has not shown yet. */
  readonly stage: string;
  /** False if it is worth saying only as a sequel to what was posted earlier. */
  readonly isNews: boolean;
}

export interface Delivery {
  readonly content: string;
  readonly before: SentMessage;
  /** As it will be if the request succeeds. */
  readonly after: SentMessage;
}

/** Of the messages that need a request, the one that has gone longest without, so that a restless one holds up no other. */
export function nextDelivery(
  messages: readonly WebhookMessage[],
  sent: ReadonlyMap<string, SentMessage>,
): Delivery | null {
  const due = messages.flatMap(({ key, content, version, stage, isNews }): Delivery | [] => {
    const before = sent.get(key) ?? { key, remoteId: null, digest: null, stages: [], deleted: false, triedAt: 0 };
    const digest = quickHash(key + version);
    const isNewStage = !before.stages.includes(stage);
    const isWorthAPost = isNewStage && (isNews || before.stages.length > 0);
    if (before.deleted || before.digest === digest || (before.remoteId === null && !isWorthAPost)) return [];
    return {
      content,
      before,
      after: { ...before, digest, stages: isNewStage ? [...before.stages, stage] : before.stages },
    };
  });
  return due.sort((a, b) => a.before.triedAt - b.before.triedAt)[0] ?? null;
}

/** What holds if no answer is ever recorded. An edit is made again. A post is not, since it could then show twice. */
export function whileUnanswered({ before, after }: Delivery): SentMessage {
  return before.remoteId === null ? after : { ...before, digest: null };
}

export function messageAfter(delivery: Delivery, { kind, id }: Outcome): SentMessage {
  const { before, after } = delivery;
  switch (kind) {
    case 'done':
      return { ...after, remoteId: before.remoteId ?? id };
    case 'lost':
      return whileUnanswered(delivery);
    case 'rejected':
      return { ...before, digest: after.digest };
    case 'deleted':
      return { ...before, deleted: true };
    case 'uneditable':
      return { ...before, remoteId: null };
    case 'failed':
    case 'limited':
    case 'refused':
      return { ...before, digest: null };
  }
}

export function channelAfter(channel: Channel, { kind, waitMs }: Outcome, now: number): Channel {
  const hasFailed = kind === 'failed' || kind === 'lost';
  const retryMs = hasFailed ? Math.min(RETRY_MS.first * 2 ** channel.failures, RETRY_MS.longest) : 0;
  const quietMs = Math.max(waitMs, retryMs);
  return {
    quietUntil: quietMs > 0 ? now + quietMs : 0,
    failures: hasFailed ? channel.failures + 1 : 0,
    refusedAt: kind === 'refused' ? now : 0,
  };
}
