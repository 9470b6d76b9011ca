import { ApiError, type Connection } from '@crumbtrail/client';
import { type ScreenView, uiArt, useText } from '@crumbtrail/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { api } from '../../shared/api/api';
import { errorCodeOf } from '../../shared/api/errors';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import { useSeatNames } from '../../shared/games/seat-names';
import { useSession } from '../../shared/session/session';
import { matchMessages } from '../match/messages';
import { useLiveControls } from '../match/use-controls';
import { useEnding } from '../match/use-ending';
import { type Following, useFollower } from '../match/use-follower';
import { withCardsAndUi } from '../match/use-match';
import { LiveChances } from '../review/LiveChances';
import { Announcement } from './Notices';
import styles from './Scenes.module.css';
import { ASK_AGAIN_MS, RESULT_MS } from './timing';

interface Showing {
  /** Shown until the match has loaded. */
  readonly children?: ReactNode;
  /** Called once its result has had its time, or at once if there is nothing left to see. */
  readonly onDone: () => void;
}

interface Loaded {
  readonly match: MatchWithUi;
  readonly view: ScreenView;
  readonly connection: Connection;
}

export function MatchOnScreen({ id, screenKey, ...showing }: Showing & { id: string; screenKey?: string }): ReactNode {
  const { connection } = useSession();
  const { data, error } = useQuery({
    queryKey: ['match on screen', id],
    queryFn: () => loadMatch(id, screenKey),
    staleTime: 'static',
    refetchInterval: ({ state }) => !state.data && ASK_AGAIN_MS,
    // The game's script is missing or too old, which only loading the page again can mend.
    throwOnError: (failure) => !(failure instanceof ApiError),
  });
  useDone(showing.onDone, errorCodeOf(error) === 'not-found' ? 0 : null);
  return data && connection ? <Joining {...data} connection={connection} {...showing} /> : showing.children;
}

async function loadMatch(id: string, screenKey?: string): Promise<Omit<Loaded, 'connection'>> {
  const match = await withCardsAndUi(await api('POST /matches/:id/screen', { params: { id }, body: { screenKey } }));
  return { match: { ...match, screenKey }, view: await match.ui.loadScreen() };
}

function Joining({ children, onDone, ...loaded }: Loaded & Showing): ReactNode {
  const { following } = useFollower(loaded.connection, loaded.match);
  const [wasLive, setWasLive] = useState(false);
  const isOver = following?.snapshot.prompt === null;
  if (following && !isOver && !wasLive) setWasLive(true);
  useDone(onDone, isOver ? (wasLive ? RESULT_MS : 0) : null);
  return following && wasLive ? <Live {...loaded} following={following} /> : children;
}

function Live({ match, view, connection, following }: Loaded & { following: Following }): ReactNode {
  const t = useText(matchMessages);
  const { state, events, remarks, attendance, seq } = following.snapshot;
  const controls = useLiveControls(match, following, connection);
  const seatNames = useSeatNames(match, attendance);
  const full = useEnding(match, following.snapshot, seatNames, false);
  const ending = full && {
    ...full,
    isFixed: true,
    highlights: null,
    footnote: undefined,
    error: null,
    drawName: (_: number, name: string) => name,
  };
  return (
    <>
      <data hidden value={seq} data-testid="seq" />
      <div className={styles.match}>
        <view.Screen {...{ state, events, remarks, seatNames, controls, ending }} />
        {!ending && <LiveChances {...{ match, events, seatNames }} isOnScreen />}
      </div>
      {attendance.pausedBy !== null && !ending && (
        <div className={styles.cover}>
          <Announcement icon={uiArt.transport.pause} title={t('paused')} />
        </div>
      )}
    </>
  );
}

function useDone(onDone: () => void, afterMs: number | null): void {
  const finish = useEffectEvent(onDone);
  useEffect(() => {
    if (afterMs === null) return;
    const timer = setTimeout(finish, afterMs);
    return () => clearTimeout(timer);
  }, [afterMs]);
}
