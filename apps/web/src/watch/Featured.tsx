import type { Connection, LoadedMatch } from '@crumbtrail/client';
import { Button, LinkButton, PromptBar, useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback, useState } from 'react';
import { Paused } from '../match/Attendance';
import { loadForTable } from '../match/load-for-table';
import { useLiveControls } from '../match/use-controls';
import { type Following, useFollower } from '../match/use-follower';
import { addresses } from '../site/addresses';
import { NotLoaded } from '../site/Notice';
import { useLoaded } from '../site/use-loaded';
import { watchMessages } from './messages';
import { Spectating } from './Spectating';
import { useMoveOn } from './use-move-on';

interface Channel {
  readonly connection: Connection;
  readonly onDone: () => void;
}

/** The live match that Watch is following, until a little after its end. */
export function Featured({ id, ...rest }: Channel & { id: string }): ReactNode {
  const { value: match, trouble } = useLoaded(useCallback(() => loadForTable(id), [id]));
  return match ? <Joining match={match} {...rest} /> : <NotLoaded trouble={trouble} />;
}

function Joining({ match, ...rest }: Channel & { match: LoadedMatch }): ReactNode {
  const following = useFollower(rest.connection, match);
  return following ? <Showing {...{ match, following }} {...rest} /> : <NotLoaded />;
}

function Showing({
  match,
  following,
  connection,
  onDone,
}: Channel & { match: LoadedMatch; following: Following }): ReactNode {
  const t = useText(watchMessages);
  const controls = useLiveControls(match, following, connection);
  const [isRewound, setRewound] = useState(false);
  const { snapshot } = following;
  const { pausedBy } = snapshot.attendance;
  useMoveOn(!snapshot.prompt && !isRewound, onDone);

  const over = (
    <PromptBar title={t('over')} detail={t('over.next')}>
      <LinkButton href={addresses.replay(match.id)}>{t('replay')}</LinkButton>
      <Button tone="gold" onPress={onDone}>
        {t('next')}
      </Button>
    </PromptBar>
  );
  const footer = !snapshot.prompt ? over : pausedBy === null ? undefined : <Paused match={match} by={pausedBy} />;
  return <Spectating {...{ match, snapshot, controls, footer }} onRewind={setRewound} />;
}
