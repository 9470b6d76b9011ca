import { gameInfo } from '@crumbtrail/game-ui';
import { type HistoryEntry, isLeaver, type Page } from '@crumbtrail/protocol';
import { Icon, LinkButton, RowText, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { PagedList } from '../../shared/api/PagedList';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { playerMessages } from './messages';
import { RatingChange } from './RatingChange';

/** An account's public matches, or with null all of the viewer's own. */
export function History({ name }: { name: string | null }): ReactNode {
  const { user } = useSession();
  const t = useText(playerMessages);
  const load = (after?: string): Promise<Page<HistoryEntry>> =>
    name === null
      ? api('GET /me/matches', { query: { after } })
      : api('GET /players/:name/matches', { params: { name }, query: { after } });
  return (
    <PagedList
      queryKey={['history', name ?? { own: user?.id }]}
      load={load}
      keyOf={({ matchId }) => matchId}
      whenEmpty={t('history.empty')}
    >
      {(entry) => (
        <>
          <MatchOutcome entry={entry} />
          <LinkButton href={addresses.replay(entry.matchId)}>{t('replay')}</LinkButton>
        </>
      )}
    </PagedList>
  );
}

/** The start of a row in a list of one person's matches. */
export function MatchOutcome({
  entry: { game, ranked, voided, seats, startedAt, place, won, departure, change },
}: {
  entry: HistoryEntry;
}): ReactNode {
  const t = useText(playerMessages);
  const info = gameInfo(game);
  return (
    <>
      <Icon name={info.icon} />
      <RowText
        title={t(
          voided ? 'history.void' : isLeaver(departure) ? 'history.left' : won ? 'history.won' : 'history.place',
          { place, seats },
        )}
        detail={t('history.line', {
          game: useText(info.text)('name'),
          ranked: ranked ? 'yes' : 'no',
          at: startedAt,
        })}
      />
      {change && <RatingChange before={change.before} after={change.after} />}
    </>
  );
}
