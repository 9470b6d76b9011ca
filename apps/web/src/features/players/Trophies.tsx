import { Icon, Link, Panel, RowText, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { LoadError } from '../../shared/api/LoadStatus';
import { PagedList } from '../../shared/api/PagedList';
import { useApiQuery } from '../../shared/api/use-api-query';
import { addresses } from '../../shared/navigation/addresses';
import { useTournamentWording } from '../../shared/tournaments/wording';
import { playerMessages } from './messages';
import styles from './Players.module.css';

/** The leagues that a player has won. Most have won none, and get no panel. */
export function Trophies({ name }: { name: string }): ReactNode {
  const t = useText(playerMessages);
  const wording = useTournamentWording();
  const params = { name };
  const first = useApiQuery('GET /players/:name/trophies', { params });
  if (!first.data?.items.length) return <LoadError query={first} />;
  return (
    <Panel title={t('trophies')}>
      <PagedList
        queryKey={['trophies', name]}
        live={first.data}
        load={(after) => api('GET /players/:name/trophies', { params, query: { after } })}
        keyOf={({ league }) => league.id}
        whenEmpty=""
      >
        {({ league, wonAt }) => (
          <>
            <Icon name={uiArt.winner} className={styles.trophy} />
            <RowText
              title={<Link href={addresses.league(league.id)}>{wording.leagueTitle(league)}</Link>}
              detail={t('trophies.line', { game: wording.gameName(league.game), at: wonAt })}
            />
          </>
        )}
      </PagedList>
    </Panel>
  );
}
