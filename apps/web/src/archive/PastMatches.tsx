import type { ArchivedMatch } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { Icon, LinkButton, uiArt, useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback, useState } from 'react';
import { useSeatNames } from '../match/company';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { TroubleLine } from '../site/Notice';
import { PagedList } from '../site/Panel';
import { useLoaded } from '../site/use-loaded';
import styles from './Archive.module.css';
import { archiveMessages } from './messages';
import { filterFor, queryFor, type Search } from './search';

/** The results of one search. Another search needs another key, so that no page of the last is kept. */
export function PastMatches({ search }: { search: Search }): ReactNode {
  const t = useText(archiveMessages);
  const [filter] = useState(() => filterFor(search));
  const { value, trouble } = useLoaded(useCallback(() => api.archive(filter), [filter]));
  if (trouble) return <TroubleLine trouble={trouble} />;
  return (
    <PagedList
      first={value}
      more={(after) => api.archive(filter, after)}
      keyOf={({ id }) => id}
      whenEmpty={t(queryFor(search) ? 'empty.filtered' : 'empty')}
    >
      {(match) => <Entry match={match} />}
    </PagedList>
  );
}

function Entry({ match: { id, game, ranked, startedAt, players, winners } }: { match: ArchivedMatch }): ReactNode {
  const t = useText(archiveMessages);
  const table = tableFor(game);
  const names = useSeatNames(players);
  return (
    <>
      <Icon name={table.icon} />
      <span className={styles.entry}>
        <span>
          {names.map((name, seat) =>
            winners.includes(seat) ? (
              <b key={seat}>
                <span role="img" aria-label={t('won')}>
                  <Icon name={uiArt.winner} />
                </span>
                {name}
              </b>
            ) : (
              <bdi key={seat}>{name}</bdi>
            ),
          )}
        </span>
        <small>{t('line', { game: useText(table.text)('name'), ranked: ranked ? 'yes' : 'no', at: startedAt })}</small>
      </span>
      <LinkButton href={addresses.replay(id)}>{t('replay')}</LinkButton>
    </>
  );
}
