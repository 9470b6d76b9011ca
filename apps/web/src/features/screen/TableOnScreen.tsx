import { gameInfo } from '@crumbtrail/game-ui';
import type { Table } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { usePlayerNames } from '../../shared/games/seat-names';
import { useSession } from '../../shared/session/session';
import { useTopic } from '../../shared/session/use-topic';
import { tableMessages } from '../table/messages';
import { Frame } from './Frame';
import { Gathering } from './Gathering';
import { type Leader, Ticker } from './Leaders';
import { MatchOnScreen } from './MatchOnScreen';
import { screenMessages } from './messages';
import { Loading, Missing } from './Notices';
import { ASK_AGAIN_MS } from './timing';

/** A table's evening: who has come, each match, and the tally between them. */
export function TableOnScreen({ id, screenKey }: { id: string; screenKey?: string }): ReactNode {
  const { connection } = useSession();
  const { value, error, refusal } = useTopic(connection, 'table', id, screenKey);
  const isRefused = refusal !== null;
  // A refusal ends the watch, but the host may open the table again.
  useEffect(() => {
    if (!isRefused) return;
    const timer = setInterval(() => connection?.send('watch-table', { table: id, screenKey }), ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [connection, id, screenKey, isRefused]);

  if (isRefused) return <Missing />;
  return value ? <Evening table={value} screenKey={screenKey} isOffline={error !== null} /> : <Loading />;
}

function Evening({ table, screenKey, isOffline }: { table: Table; screenKey?: string; isOffline: boolean }): ReactNode {
  const t = useText(screenMessages);
  const words = useText(tableMessages);
  // A match outlasts the reopening of its table, so that its result is seen.
  const [latest, setLatest] = useState<{ id: string; game: string; isDone: boolean } | null>(null);
  if (table.matchId && table.matchId !== latest?.id) setLatest({ id: table.matchId, game: table.game, isDone: false });
  const match = latest?.isDone === false ? latest : null;
  const game = match?.game ?? table.game;
  const tally = useTally(table);
  const latecomers = usePlayerNames(table.latecomers);
  const gathering = <Gathering table={table} tally={tally} />;

  return (
    <Frame
      game={game}
      title={useText(gameInfo(game).text)('name')}
      subtitle={latecomers.length > 0 ? t('latecomers', { names: t.list(latecomers.slice(0, 2)) }) : undefined}
      isOffline={isOffline}
      footer={match && <Ticker title={words('tally')} leaders={tally} />}
    >
      {match ? (
        <MatchOnScreen
          key={match.id}
          id={match.id}
          screenKey={screenKey}
          onDone={() => setLatest({ ...match, isDone: true })}
        >
          {gathering}
        </MatchOnScreen>
      ) : (
        gathering
      )}
    </Frame>
  );
}

function useTally({ tally }: Table): Leader[] {
  const t = useText(tableMessages);
  const names = usePlayerNames(tally.map(({ person }) => person));
  return tally.map(({ person: { id, avatar }, matches, wins }, index) => ({
    ...{ id, avatar, name: names[index] ?? '' },
    rank: 1 + tally.filter((other) => other.wins > wins).length,
    detail: t('tally.played', { matches }),
    score: t('tally.wins', { wins }),
  }));
}
