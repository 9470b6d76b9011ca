import { canonicalJson } from '@crumbtrail/engine';
import { gameInfo } from '@crumbtrail/game-ui';
import type { MatchInfo, Table } from '@crumbtrail/protocol';
import { Button, LinkButton, PromptBar, useIsTappable, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { useErrorText } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useQueueGames } from '../../shared/games/use-queue-games';
import { addresses } from '../../shared/navigation/addresses';
import { takeSeat } from '../../shared/table-settings/seats';
import { matchMessages } from '../match/messages';
import { postMatchMessages } from './post-match-messages';
import { useIsRemoved, useIsWaiting } from './use-standing';

export function PostMatchBar({
  match,
  table,
  onMoveOn,
}: {
  match: MatchInfo;
  table: Table;
  onMoveOn: () => void;
}): ReactNode {
  const t = useText(postMatchMessages);
  const common = useText(matchMessages);
  const mutation = useApiMutation();
  const { joinFor } = useQueueGames();
  const errorText = useErrorText(mutation.error);
  const isTappable = useIsTappable();
  const next = useText(gameInfo(table.game).text)('name');
  const [isWaiting, isRemoved] = [useIsWaiting(table), useIsRemoved(table)];
  const hasPlace = table.seat !== null || isWaiting;
  const isOpenAgain = table.matchId === null && !mutation.isPending;
  const isChanged = isOpenAgain && !hasTermsOf(match, table);

  const toTable = async (): Promise<Table> => {
    const open = table.matchId ? await api('POST /tables/:id/reopen', { params: { id: table.id } }) : table;
    onMoveOn();
    return open;
  };
  // Two requests, so that our nonce follows the next match's commitment.
  const again = async (): Promise<unknown> => {
    if (table.ranked) return joinFor(match.game);
    const open = await toTable();
    return open.seat !== null && hasTermsOf(match, open) && takeSeat(open);
  };

  const situation = (): 'ranked' | 'removed' | 'changed' | 'seated' | 'open' | 'player' | 'spectator' => {
    if (table.ranked) return hasPlace ? 'ranked' : 'spectator';
    if (isRemoved) return 'removed';
    if (hasPlace && isChanged) return 'changed';
    if (hasPlace && match.seat === null) return 'seated';
    return isOpenAgain ? 'open' : hasPlace ? 'player' : 'spectator';
  };

  return (
    <PromptBar
      title={common('over')}
      detail={errorText ?? t(`over.${situation()}`, { game: next })}
      isAsking={isOpenAgain}
    >
      {isTappable && (
        <>
          <LinkButton href={addresses.replay(match.id)}>{t('replay')}</LinkButton>
          {!table.ranked && !isRemoved && (hasPlace || isOpenAgain) ? (
            <Button
              tone={isChanged ? 'gold' : 'quiet'}
              isLocked={mutation.isPending}
              onPress={() => mutation.run(toTable)}
            >
              {t('table')}
            </Button>
          ) : (
            <LinkButton href={addresses.lobby}>{common('lobby')}</LinkButton>
          )}
          {hasPlace && !isChanged && (
            <Button tone="gold" isLocked={mutation.isPending} onPress={() => mutation.run(again)}>
              {t(table.ranked ? 'requeue' : match.seat === null ? 'ready' : 'rematch')}
            </Button>
          )}
        </>
      )}
    </PromptBar>
  );
}

/** Whether the table's next match is one that a player of this match has already seen the like of. */
function hasTermsOf(match: MatchInfo, table: Table): boolean {
  // Alone with bots, the match ran without the table's clock.
  const wasAlone = match.players.every(({ bot }, seat) => bot !== null || seat === match.seat);
  return (
    match.cardSet === table.cardSet &&
    match.ranked === table.rated &&
    (match.ranked || match.visibility === table.visibility) &&
    match.players.length <= table.players.length &&
    (wasAlone || canonicalJson(match.clock) === canonicalJson(table.clock))
  );
}
