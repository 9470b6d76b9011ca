import type { Connection } from '@crumbtrail/client';
import type { ServerFrames } from '@crumbtrail/protocol';
import { useEffect, useState } from 'react';

const REWATCH_MS = 1000;

export interface Watched<Value> {
  readonly value: Value | null;
  /** `cut-off` says that the value may be out of date, and `gone` that there is no such thing any more. */
  readonly state: 'live' | 'cut-off' | 'gone';
}

const NOTHING_YET: Watched<never> = { value: null, state: 'live' };

/** The latest of something that the server sends whole. A page watches one of each kind at most. */
export function useWatched<Kind extends 'table' | 'chat' | 'lobby' | 'me' | 'audience' | 'audience-chat'>(
  connection: Connection | null,
  kind: Kind,
  id = '',
): Watched<ServerFrames[Kind]> {
  const [watched, setWatched] = useState<Watched<ServerFrames[Kind]>>(NOTHING_YET);

  useEffect(() => {
    if (!connection) return;
    let rewatch: ReturnType<typeof setTimeout> | undefined;
    const subject = kind.startsWith('audience') ? { match: id } : { table: id };
    const send = (verb: 'watch' | 'unwatch'): void =>
      connection.send<`${typeof verb}-me`>(`${verb}-${kind as 'me'}`, subject);
    const stopListening = connection.listen({
      onOpen: () => send('watch'),
      onDrop: () => setWatched(({ value }) => ({ value, state: 'cut-off' })),
      onFrame: (frame) => {
        // News of the match that was watched before may still be on its way.
        if ('match' in frame.data && frame.data.match !== id) return;
        if (frame.event === kind) setWatched({ value: frame.data as ServerFrames[Kind], state: 'live' });
        if (frame.event !== 'error' || frame.data.topic?.split(' ')[0] !== kind) return;
        const isOutage = frame.data.code === 'unavailable';
        setWatched(({ value }) => ({ value, state: isOutage ? 'cut-off' : 'gone' }));
        if (isOutage) rewatch = setTimeout(() => send('watch'), REWATCH_MS);
      },
    });
    return () => {
      stopListening();
      clearTimeout(rewatch);
      send('unwatch');
    };
  }, [connection, kind, id]);

  return connection ? watched : NOTHING_YET;
}
