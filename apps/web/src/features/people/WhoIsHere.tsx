import { NAME_LENGTH, type OnlinePlayer, type Page } from '@crumbtrail/protocol';
import { Button, classes, Link, Note, Panel, PersonAvatar, TextField, useText } from '@crumbtrail/ui';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { apiMessages } from '../../shared/api/messages';
import { PagedList } from '../../shared/api/PagedList';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { useTopic } from '../../shared/session/use-topic';
import { openMenu } from './menu-store';
import { peopleMessages } from './messages';
import { activityKey } from './online-player';
import styles from './WhoIsHere.module.css';

const SHOWN = { compact: 6, full: 12, inPage: 20 };

/** A panel of who is online, waiting or playing. A page has one at most. `isCompact` shows fewer before "See all". */
export function WhoIsHere({ isCompact = false }: { isCompact?: boolean }): ReactNode {
  const t = useText(peopleMessages);
  const loading = useText(apiMessages)('loading');
  const { connection, user } = useSession();
  const { value: online, error } = useTopic(connection, 'online');
  const [isExpanded, setExpanded] = useState(false);
  if (!online) return <Panel title={t('here')}>{error ? <ErrorLine error={error} /> : <Note>{loading}</Note>}</Panel>;

  const { players, count, waiting, playing } = online;
  const others = players.filter(({ name }) => !user?.account || name !== user.name);
  const most = isCompact ? SHOWN.compact : SHOWN.full;
  const hasMore = others.length > most;
  return (
    <Panel title={t('here')}>
      {others.length === 0 ? (
        <Note>{t(user?.account ? 'here.alone' : 'here.nobody')}</Note>
      ) : (
        <p className={styles.totals}>{t.rich('here.totals', { count, waiting, playing })}</p>
      )}
      {isExpanded && count > players.length ? (
        <Everyone />
      ) : (
        others.length > 0 && (
          <ul className={styles.people}>
            {others.slice(0, isExpanded ? undefined : most).map((player) => (
              <li key={player.name}>
                <Tile player={player} />
              </li>
            ))}
          </ul>
        )
      )}
      {hasMore && (
        <Button onPress={() => setExpanded(!isExpanded)}>
          {isExpanded ? t('here.fewer') : t('here.all', { count })}
        </Button>
      )}
      {user?.account ? (
        others.length > 0 && <Note>{t('here.tap')}</Note>
      ) : (
        <Link className={styles.signUp} href={addresses.signUp}>
          {t('here.signUp')}
        </Link>
      )}
    </Panel>
  );
}

/** For more people than the socket names. */
function Everyone(): ReactNode {
  const t = useText(peopleMessages);
  const [typed, setTyped] = useState('');
  const search = useDeferredValue(typed.trim());
  const load = async (after?: string): Promise<Page<OnlinePlayer>> => {
    const { players, next } = await api('GET /online', { query: { search, after, limit: SHOWN.inPage } });
    return { items: players, next };
  };
  return (
    <div className={styles.everyone}>
      <TextField
        label={t('here.search')}
        type="search"
        required={false}
        maxLength={NAME_LENGTH.max}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <PagedList queryKey={['online', search]} load={load} keyOf={({ name }) => name} whenEmpty={t('here.notFound')}>
        {(player) => <Tile player={player} />}
      </PagedList>
    </div>
  );
}

function Tile({ player }: { player: OnlinePlayer }): ReactNode {
  const t = useText(peopleMessages);
  const { user } = useSession();
  const { name, avatar, activity } = player;
  const isOwn = user?.account === true && user.name === name;
  return (
    <button
      type="button"
      className={classes(styles.tile, styles[activity])}
      aria-haspopup="dialog"
      disabled={isOwn}
      onClick={() => openMenu({ person: { name, avatar } })}
    >
      <PersonAvatar avatar={avatar} />
      <span>
        <b>{name}</b> <small>{t(isOwn ? 'activity.you' : activityKey(player))}</small>
      </span>
    </button>
  );
}
