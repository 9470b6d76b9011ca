import { gameInfo } from '@crumbtrail/game-ui';
import type { ArchivedMatch } from '@crumbtrail/protocol';
import { Icon, LinkButton, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { PagedList } from '../../shared/api/PagedList';
import { usePlayerNames } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
import { PersonName } from '../people/PersonName';
import styles from './Archive.module.css';
import { archiveMessages } from './messages';
import { filterFor, queryFor, type Search } from './search';

export function PastMatches({ search }: { search: Search }): ReactNode {
  const t = useText(archiveMessages);
  const filter = filterFor(search);
  return (
    <PagedList
      queryKey={['archive', filter]}
      load={(after) => api('GET /matches', { query: { ...filter, after } })}
      keyOf={({ id }) => id}
      whenEmpty={t(queryFor(search) ? 'empty.filtered' : 'empty')}
    >
      {(match) => <Entry match={match} />}
    </PagedList>
  );
}

function Entry({
  match: { id, game, ranked, startedAt, players, winners, voided },
}: {
  match: ArchivedMatch;
}): ReactNode {
  const t = useText(archiveMessages);
  const info = gameInfo(game);
  const names = usePlayerNames(players);
  return (
    <>
      <Icon name={info.icon} />
      <span className={styles.entry}>
        <span>
          {names.map((name, seat) =>
            winners.includes(seat) && !voided ? (
              <b key={seat}>
                <span role="img" aria-label={t('won')}>
                  <Icon name={uiArt.winner} />
                </span>
                <PersonName person={players[seat]}>{name}</PersonName>
              </b>
            ) : (
              <bdi key={seat}>
                <PersonName person={players[seat]}>{name}</PersonName>
              </bdi>
            ),
          )}
        </span>
        <small>
          {t('line', {
            game: useText(info.text)('name'),
            ranked: voided ? 'void' : ranked ? 'yes' : 'no',
            at: startedAt,
          })}
        </small>
      </span>
      <LinkButton href={addresses.replay(id)}>{t('replay')}</LinkButton>
    </>
  );
}
