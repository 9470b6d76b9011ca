import { ApiError, type Connection } from '@crumbtrail/client';
import type { ServerFrames } from '@crumbtrail/protocol';
import { useEffect, useState } from 'react';

const RETRY_MS = { first: 1000, longest: 8000 };
const RETRYABLE = ['unavailable', 'internal', 'rate-limited'] as const;

export interface Topic<Value> {
  readonly value: Value | null;
  /** Why the value is missing or may be out of date. The watch is retried until this clears. */
  readonly error: Error | null;
  /** Set if the subject no longer exists, or is closed to this viewer. */
  readonly refusal: ServerFrames['error'] | null;
}

const EMPTY: Topic<never> = { value: null, error: null, refusal: null };

/** Watches a socket topic, whose whole value the server sends after each change. A page watches one of each kind at most. */
export function useTopic<
  Kind extends
    'table' | 'tournament' | 'chat' | 'lobby' | 'online' | 'me' | 'site' | 'audience' | 'audience-chat' | 'result',
>(connection: Connection | null, kind: Kind, id = '', screenKey?: string): Topic<ServerFrames[Kind]> {
  const [topic, setTopic] = useState<Topic<ServerFrames[Kind]>>(EMPTY);

  useEffect(() => {
    if (!connection) return;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let retryMs = RETRY_MS.first;
    let isAnswered = false;
    const subject =
      kind === 'table' || kind === 'chat'
        ? { table: id, screenKey }
        : kind === 'tournament'
          ? { tournament: id }
          : id
            ? { match: id }
            : {};
    const send = (verb: 'watch' | 'unwatch'): void =>
      connection.send<`${typeof verb}-me`>(`${verb}-${kind as 'me'}`, subject);
    const watch = (): void => {
      isAnswered = false;
      send('watch');
    };
    const fail = (refusal: ServerFrames['error']): void => {
      const { code, retryAfterMs = 0 } = refusal;
      const retryable = RETRYABLE.find((known) => known === code);
      setTopic(({ value }) => ({ ...EMPTY, value, ...(retryable ? { error: new ApiError(retryable) } : { refusal }) }));
      if (!retryable) return;
      clearTimeout(retry);
      retry = setTimeout(watch, Math.max(retryMs, retryAfterMs));
      retryMs = Math.min(2 * retryMs, RETRY_MS.longest);
    };
    const stopListening = connection.listen({
      onOpen: watch,
      onDrop: () => setTopic((last) => ({ ...last, error: new ApiError('offline') })),
      onFrame: (frame) => {
        if (frame.event === 'error') {
          const { topic: failed, code } = frame.data;
          // A frame that a rate limit refuses is not named in the error, so any unanswered watch may be the one.
          const isOurs = failed ? `${failed} `.startsWith(`${kind} ${id}`) : code === 'rate-limited' && !isAnswered;
          if (isOurs) fail(frame.data);
        } else if (frame.event === kind && subjectOf(frame.data) === id) {
          isAnswered = true;
          retryMs = RETRY_MS.first;
          setTopic({ ...EMPTY, value: frame.data as ServerFrames[Kind] });
        }
      },
    });
    return () => {
      stopListening();
      clearTimeout(retry);
      send('unwatch');
      setTopic(EMPTY);
    };
  }, [connection, kind, id, screenKey]);

  return connection ? topic : EMPTY;
}

/** The socket outlives a page, so a frame about the last page's table or match may still arrive. */
function subjectOf(data: object): unknown {
  return 'match' in data ? data.match : 'table' in data ? data.table : 'id' in data ? data.id : '';
}
