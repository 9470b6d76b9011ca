import { type HistoryEntry, isLeaver } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { Icon, LinkButton, useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback } from 'react';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { PagedList, RowWords } from '../site/Panel';
import { useLoaded } from '../site/use-loaded';
import { playerMessages } from './messages';
import { RatingChange } from './RatingChange';

/** An account's public matches, or with null all of the viewer's own. */
export function History({ name }: { name: string | null }): ReactNode {
  const t = useText(playerMessages);
  const first = useLoaded(useCallback(() => api.history(name), [name])).value;
  return (
    <PagedList
      first={first}
      more={(after) => api.history(name, after)}
      keyOf={({ matchId }) => matchId}
      whenEmpty={t('history.empty')}
    >
      {(entry) => <Entry entry={entry} />}
    </PagedList>
  );
}

function Entry({
  entry: { matchId, game, ranked, voided, seats, startedAt, place, won, departure, change },
}: {
  entry: HistoryEntry;
}): ReactNode {
  const t = useText(playerMessages);
  const table = tableFor(game);
  return (
    <>
      <Icon name={table.icon} />
      <RowWords
        title={t(isLeaver(departure) ? 'history.left' : won ? 'history.won' : 'history.place', { place, seats })}
        detail={t('history.line', {
          game: useText(table.text)('name'),
          ranked: voided ? 'void' : ranked ? 'yes' : 'no',
          at: startedAt,
        })}
      />
      {change && <RatingChange before={change.before} after={change.after} />}
      <LinkButton href={addresses.replay(matchId)}>{t('replay')}</LinkButton>
    </>
  );
}
