import { type Connection, type LoadedMatch, MatchFollower, type MatchSnapshot } from '@crumbtrail/client';
import { useEffect, useState } from 'react';

export interface Following {
  readonly follower: Pick<MatchFollower, 'send' | 'snapshot'>;
  readonly snapshot: MatchSnapshot;
}

/** Null until the first events have come. */
export function useFollower(connection: Connection, match: LoadedMatch): Following | null {
  const [following, setFollowing] = useState<Following | null>(null);
  useEffect(() => {
    const follower = new MatchFollower(connection, match, (snapshot) => {
      if (snapshot.seq > 0) setFollowing({ follower, snapshot });
    });
    return () => follower.stop();
  }, [connection, match]);
  return following;
}
