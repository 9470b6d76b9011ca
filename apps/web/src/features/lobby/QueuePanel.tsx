import { itemAt } from '@crumbtrail/engine';
import { gameInfo, gameInfos } from '@crumbtrail/game-ui';
import type { Lobby, Rating } from '@crumbtrail/protocol';
import { Button, classes, type GameInfo, Icon, LinkButton, Note, Panel, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { LoadError } from '../../shared/api/LoadStatus';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useApiQuery } from '../../shared/api/use-api-query';
import { useQueueGames } from '../../shared/games/use-queue-games';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { openTable } from '../../shared/table-settings/open-table';
import { DEFAULT_SETTINGS } from '../../shared/table-settings/table-settings';
import { useVisitor } from '../../shared/visitor/use-visitor';
import { lobbyMessages } from './messages';
import styles from './QueuePanel.module.css';

/** The one queue, with a tick for each game that the viewer will play. */
export function QueuePanel({ queues }: { queues: Lobby['queues'] | undefined }): ReactNode {
  const t = useText(lobbyMessages);
  const { user, presence } = useSession();
  const visitor = useVisitor();
  const mutation = useApiMutation();
  const preferred = useQueueGames();
  const isAccount = user?.account === true;
  const profile = useApiQuery('GET /players/:name', { params: { name: user?.name ?? '' } }, { enabled: isAccount });
  const isQueued = Boolean(presence?.queue.since);
  const games = presence?.queue.since ? presence.queue.games : preferred.games;

  const join = (wanted: readonly string[]): void =>
    mutation.run(() => (wanted.length > 0 ? api('POST /queue', { body: { games: wanted } }) : api('DELETE /queue')));
  const tick = (game: string, isWanted: boolean): void => {
    preferred.setWanted(game, isWanted);
    if (isQueued) join(isWanted ? [...games, game] : games.filter((id) => id !== game));
  };

  return (
    <Panel title={t('ranked')} className={classes(styles.queue, isQueued && styles.searching)}>
      <div role="group" aria-label={t('games')} className={styles.games}>
        {gameInfos.map((game) => (
          <GameTick
            key={game.id}
            game={game}
            isWanted={games.includes(game.id)}
            others={queues && Math.max((queues[game.id] ?? 0) - Number(isQueued && games.includes(game.id)), 0)}
            rating={profile.data?.ratings[game.id]}
            onChange={(isWanted) => tick(game.id, isWanted)}
          />
        ))}
      </div>
      <p aria-live="polite">{t(isQueued ? 'queued' : 'pick', { count: games.length })}</p>
      {!isAccount ? (
        <LinkButton tone="gold" href={addresses.signUp}>
          {t('signUp')}
        </LinkButton>
      ) : isQueued ? (
        <>
          <Button isLocked={mutation.isPending} onPress={() => join([])}>
            {t('leave')}
          </Button>
          <Button
            tone="gold"
            isLocked={mutation.isPending}
            onPress={() => mutation.run(() => openTable(visitor, gameInfo(itemAt(games, 0)), DEFAULT_SETTINGS, 'bots'))}
          >
            {t('practise')}
          </Button>
          <Note>{t('queued.how')}</Note>
        </>
      ) : (
        <Button
          tone="gold"
          isLocked={mutation.isPending}
          isUnavailable={games.length === 0}
          onPress={() => join(games)}
        >
          {t('join')}
        </Button>
      )}
      <ErrorLine error={mutation.error} />
      <LoadError query={profile} />
    </Panel>
  );
}

interface GameTickProps {
  readonly game: GameInfo;
  readonly isWanted: boolean;
  /** How many wait for it, not counting the viewer. */
  readonly others: number | undefined;
  readonly rating: Rating | undefined;
  readonly onChange: (isWanted: boolean) => void;
}

function GameTick({ game, isWanted, others, rating, onChange }: GameTickProps): ReactNode {
  const t = useText(lobbyMessages);
  return (
    <label className={classes(styles.game, game.theme)}>
      <input type="checkbox" checked={isWanted} onChange={({ target }) => onChange(target.checked)} />
      <Icon name={game.icon} />
      <b>{useText(game.text)('name')}</b>{' '}
      <small className={classes(Boolean(others) && styles.wanted)}>
        {others !== undefined && t('waiting', { count: others })}
      </small>{' '}
      {rating && (
        <small data-testid={`rating-${game.id}`}>
          {t('rating', { rating: String(rating.rating), provisional: rating.provisional ? 'yes' : 'no' })}
        </small>
      )}
    </label>
  );
}
