import type { Connection } from '@crumbtrail/client';
import { STANDSTILL_MS } from '@crumbtrail/protocol';
import { Button, LinkButton, PromptBar, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import { addresses } from '../../shared/navigation/addresses';
import { NotLoaded } from '../../shell/Notice';
import { PausedBar } from '../match/Attendance';
import { useLiveControls } from '../match/use-controls';
import { type Following, useFollower } from '../match/use-follower';
import { useMatch } from '../match/use-match';
import { watchMessages } from './messages';
import { Spectating } from './Spectating';
import { useMoveOn } from './use-move-on';

interface Channel {
  readonly connection: Connection;
  readonly onDone: () => void;
}

/** The live match that Watch is following, until a little after its end. */
export function Featured({ id, ...rest }: Channel & { id: string }): ReactNode {
  const query = useMatch(id);
  return query.data ? <Joining match={query.data} {...rest} /> : <NotLoaded query={query} />;
}

function Joining({ match, ...rest }: Channel & { match: MatchWithUi }): ReactNode {
  const { following, error } = useFollower(rest.connection, match);
  return following ? <Showing {...{ match, following }} {...rest} /> : <NotLoaded error={error} />;
}

function Showing({
  match,
  following,
  connection,
  onDone,
}: Channel & { match: MatchWithUi; following: Following }): ReactNode {
  const t = useText(watchMessages);
  const controls = useLiveControls(match, following, connection);
  const [isRewound, setRewound] = useState(false);
  const { snapshot } = following;
  const { pausedBy } = snapshot.attendance;
  useMoveOn((!snapshot.prompt || pausedBy !== null) && !isRewound, onDone);
  useMoveOn(!isRewound, onDone, STANDSTILL_MS, snapshot.seq);

  const over = (
    <PromptBar title={t('over')} detail={t('over.next')}>
      <LinkButton href={addresses.replay(match.id)}>{t('replay')}</LinkButton>
      <Button tone="gold" onPress={onDone}>
        {t('next')}
      </Button>
    </PromptBar>
  );
  const footer = !snapshot.prompt ? over : pausedBy === null ? undefined : <PausedBar match={match} by={pausedBy} />;
  return <Spectating {...{ match, snapshot, controls, footer }} onRewind={setRewound} />;
}
