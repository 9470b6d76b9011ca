import { gameInfos } from '@crumbtrail/game-ui';
import { type GameInfo, Icon, Link, LinkButton, Note, Panel, Rows, RowText, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { apiMessages } from '../../shared/api/messages';
import { useApiQuery } from '../../shared/api/use-api-query';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { useTopic } from '../../shared/session/use-topic';
import { MatchListing, TableListing } from '../lobby/Listing';
import styles from './Home.module.css';
import { homeMessages } from './messages';
import { RankedButton } from './RankedButton';

/** Of each kind, so that the panel is as short for five thousand people as for five. */
const SHOWN = 2;

/** What a visitor could join or watch this minute. */
export function GoingOn(): ReactNode {
  const t = useText(homeMessages);
  const loading = useText(apiMessages)('loading');
  const { connection, presence } = useSession();
  const { value: lobby, error } = useTopic(connection, 'lobby');
  const queue = presence?.queue;
  const rows = lobby && [
    ...gameInfos.flatMap((game) => {
      const isWaiting = Boolean(queue?.since && !queue.tableId && queue.games.includes(game.id));
      const count = (lobby.queues[game.id] ?? 0) - Number(isWaiting);
      return count > 0 ? <Waiting key={game.id} {...{ game, count, isWaiting }} /> : [];
    }),
    ...lobby.tables.items.slice(0, SHOWN).map((table) => (
      <li key={table.id}>
        <TableListing table={table} />
      </li>
    )),
    ...lobby.matches.items.slice(0, SHOWN).map((match) => (
      <li key={match.id}>
        <MatchListing match={match} />
      </li>
    )),
  ];
  const hasMore = lobby && Math.max(lobby.tables.items.length, lobby.matches.items.length) > SHOWN;
  return (
    <Panel title={t('now')}>
      {rows ? rows.length > 0 ? <Rows>{rows}</Rows> : <Quiet /> : !error && <Note>{loading}</Note>}
      <ErrorLine error={error} />
      {hasMore && (
        <Link className={styles.more} href={addresses.lobby}>
          {t('now.all')}
        </Link>
      )}
      <LinkButton href={addresses.watch}>
        <Icon name={uiArt.watching} /> {t(lobby?.matches.items.length ? 'watch.live' : 'watch.past')}
      </LinkButton>
    </Panel>
  );
}

function Waiting({ game, count, isWaiting }: { game: GameInfo; count: number; isWaiting: boolean }): ReactNode {
  const t = useText(homeMessages);
  const name = useText(game.text)('name');
  return (
    <li className={styles.waiting}>
      <Icon name={game.icon} />
      <RowText title={t('now.waiting', { count })} detail={t('now.ranked', { game: name })} />
      {!isWaiting && (
        <RankedButton game={game} tone="gold">
          {t('now.join')}
        </RankedButton>
      )}
    </li>
  );
}

function Quiet(): ReactNode {
  const t = useText(homeMessages);
  const isAdmin = useSession().presence?.role === 'admin';
  // Asked again on each visit, since the first match ends `isEmpty`. The session shows this query's error.
  const site = useApiQuery('GET /site', {}).data;
  const isNew = site?.isEmpty && !site.demo;
  return (
    <>
      <Note>{t(isNew ? 'now.new' : 'now.quiet')}</Note>
      {isNew && isAdmin && <Note>{t.rich('now.demo')}</Note>}
    </>
  );
}
