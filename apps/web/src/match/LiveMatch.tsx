import { type Connection, loadMatch, type LoadedMatch } from '@crumbtrail/client';
import type { Table } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback } from 'react';
import { api } from '../site/api';
import { NotLoaded } from '../site/Notice';
import { useLoaded } from '../site/use-loaded';
import { Afterwards } from './Afterwards';
import { MatchTable } from './MatchTable';
import { matchMessages } from './messages';
import { useAutoPass } from './use-auto-pass';
import { useControls } from './use-controls';
import { type Following, useFollower } from './use-follower';

interface Place {
  readonly table: Table;
  readonly connection: Connection;
}

export function LiveMatch({ id, ...place }: Place & { id: string }): ReactNode {
  const { value: match, trouble } = useLoaded(useCallback(() => loadMatch(api, id), [id]));
  return match ? <Joining match={match} {...place} /> : <NotLoaded trouble={trouble} />;
}

function Joining({ match, ...place }: Place & { match: LoadedMatch }): ReactNode {
  const following = useFollower(place.connection, match);
  return following ? <Playing match={match} following={following} {...place} /> : <NotLoaded />;
}

function Playing({
  match,
  following,
  table,
  connection,
}: Place & { match: LoadedMatch; following: Following }): ReactNode {
  const t = useText(matchMessages);
  const game = useText(tableFor(match.game).text)('name');
  const controls = useControls(match, following, connection);
  useAutoPass(match, following);
  const { snapshot } = following;

  return (
    <MatchTable
      match={match}
      position={snapshot}
      remarks={snapshot.remarks}
      controls={controls}
      caption={match.seat === null ? t('watching', { game }) : game}
      warning={snapshot.isLive ? undefined : t('reconnecting')}
      footer={snapshot.prompt ? undefined : <Afterwards matchId={match.id} table={table} />}
    />
  );
}
