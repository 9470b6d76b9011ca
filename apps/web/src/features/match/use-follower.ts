import { ApiError, type Connection, type LoadedMatch, MatchFollower, type MatchSnapshot } from '@crumbtrail/client';
import { useEffect, useState } from 'react';
import { takeEarlyFrames } from '../../shared/api/head-start';

export interface Following {
  readonly follower: Pick<MatchFollower, 'send' | 'snapshot'>;
  readonly snapshot: MatchSnapshot;
}

/** `following` is null until the first events have come. Until then, `error` says that the watch is being retried. */
export function useFollower(
  connection: Connection,
  match: LoadedMatch,
): { following: Following | null; error: Error | null } {
  const [following, setFollowing] = useState<Following | null>(null);
  const [error, setError] = useState<Error | null>(null);
  useEffect(() => {
    const show = (snapshot: MatchSnapshot): void => {
      if (snapshot.seq > 0) setFollowing({ follower, snapshot });
    };
    const follower = new MatchFollower(connection, match, show, takeEarlyFrames(match.id));
    show(follower.snapshot);
    const stopListening = connection.listen({
      onDrop: () => setError(new ApiError('offline')),
      onFrame: ({ event, data }) => {
        if (event === 'error' && !data.topic && data.code !== 'unknown-event') setError(new ApiError(data.code));
      },
    });
    return () => {
      stopListening();
      follower.stop();
    };
  }, [connection, match]);
  return { following, error };
}
