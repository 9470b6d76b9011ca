import { type Answer, type Bounds, sendJson } from './send-json';

const LONGEST_CONTENT = 2000;
/** A link's preview would not follow the edits, and may name somebody whom the message does not. */
const SUPPRESS_EMBEDS = 1 << 2;
const WAIT_MS = { unstated: 5000, shortest: 250, longest: 24 * 60 * 60 * 1000 };
const UNKNOWN = { channel: 10_003, message: 10_008, webhook: 10_015 };

export interface Outcome {
  /**
   * - `failed`: it did not take effect, and is worth trying again. `limited` is the same, by a 429.
   * - `lost`: it may have taken effect.
   * - `rejected`: this content is not accepted. `refused`: nothing will be.
   * - `deleted`: somebody has removed the message. `uneditable`: the receiver has no edits.
   */
  readonly kind: 'done' | 'limited' | 'failed' | 'lost' | 'rejected' | 'refused' | 'deleted' | 'uneditable';
  /** The message's id, if the receiver gave one. */
  readonly id: string | null;
  /** How long the receiver wants before any other request. */
  readonly waitMs: number;
  /** For the log. It holds nothing of the address, and no text of the receiver's. */
  readonly reason: string;
}

/** Posts a message to a webhook, or edits the one with this id, as Discord's API has it. */
export async function sendMessage(webhook: string, id: string | null, text: string, bounds: Bounds): Promise<Outcome> {
  const url = new URL(webhook);
  if (id === null) {
    // Otherwise the answer has no id, and does not say whether the message was saved.
    url.searchParams.set('wait', 'true');
  } else {
    url.pathname = `${url.pathname.replace(/\/$/, '')}/messages/${id}`;
    url.searchParams.delete('wait');
  }
  const content = text.slice(0, LONGEST_CONTENT).replace(/\p{Surrogate}$/u, '');
  // An edit does not inherit the post's `allowed_mentions`.
  const json = { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
  const answer = await sendJson(id === null ? 'POST' : 'PATCH', url, json, bounds);
  if (answer.status === null)
    return { kind: answer.mayHaveArrived ? 'lost' : 'failed', id: null, waitMs: 0, reason: answer.code };

  const fields = fieldsOf(answer.body);
  const code = typeof fields.code === 'number' ? fields.code : null;
  return {
    kind: kindOf(answer.status, code, id !== null),
    id: typeof fields.id === 'string' && /^[\w-]{1,64}$/.test(fields.id) ? fields.id : null,
    waitMs: waitAfter(answer, fields.retry_after),
    reason: code === null ? String(answer.status) : `${answer.status}, code ${code}`,
  };
}

function kindOf(status: number, code: number | null, isEdit: boolean): Outcome['kind'] {
  if (status < 300) return 'done';
  if (status === 429) return 'limited';
  if (isEdit && code === UNKNOWN.message) return 'deleted';
  if (status === 401 || code === UNKNOWN.webhook || code === UNKNOWN.channel) return 'refused';
  if (status === 408 || (status >= 500 && status !== 501)) return 'failed';
  // An edit that fails with none of Discord's codes has met a receiver that takes only posts.
  if ([400, 413, 422].includes(status) && (!isEdit || code !== null)) return 'rejected';
  // If it is the webhook that has gone, the next post will say so.
  return isEdit ? 'uneditable' : 'refused';
}

function waitAfter({ status, headers }: Answer, retryAfter: unknown): number {
  const isLimited = status === 429;
  const isSpent = headers['x-ratelimit-remaining'] === '0';
  const stated = [
    isLimited && retryAfter,
    status >= 400 && headers['retry-after'],
    isSpent && headers['x-ratelimit-reset-after'],
  ]
    .flatMap((seconds) => (typeof seconds === 'string' || typeof seconds === 'number' ? Number(seconds) * 1000 : []))
    .filter((ms) => ms >= 0);
  if (stated.length === 0) return isLimited ? WAIT_MS.unstated : 0;
  return Math.ceil(Math.min(Math.max(...stated, WAIT_MS.shortest), WAIT_MS.longest));
}

function fieldsOf(body: string): { id?: unknown; code?: unknown; retry_after?: unknown } {
  try {
    const parsed: unknown = JSON.parse(body);
    return typeof parsed === 'object' && parsed !== null ? parsed : {};
  } catch {
    return {};
  }
}
