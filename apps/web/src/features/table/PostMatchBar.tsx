import type { MatchInfo, Table } from '@crumbtrail/protocol';
import { Button, LinkButton, PromptBar, useIsTappable, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { useErrorText } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses } from '../../shared/navigation/addresses';
import { takeSeat } from '../../shared/table-settings/seats';
import { matchMessages } from '../match/messages';

export function PostMatchBar({
  match,
  table,
  onMoveOn,
}: {
  match: MatchInfo;
  table: Table;
  onMoveOn: () => void;
}): ReactNode {
  const t = useText(matchMessages);
  const mutation = useApiMutation();
  const errorText = useErrorText(mutation.error);
  const isTappable = useIsTappable();
  const isSeated = table.seat !== null;
  const isOpenAgain = table.matchId === null && !mutation.isPending;

  const toTable = async (): Promise<void> => {
    if (table.matchId) await api('POST /tables/:id/reopen', { params: { id: table.id } });
    onMoveOn();
  };
  // Two requests, so that our nonce follows the next match's commitment.
  const again = (): Promise<unknown> =>
    match.ranked
      ? api('POST /queue', { body: { game: match.game } }).then(() => addresses.lobby)
      : toTable().then(() => takeSeat(table.id));
  const isNewlySeated = isSeated && match.seat === null;
  const friendly = isNewlySeated
    ? 'over.seated'
    : isOpenAgain
      ? 'over.open'
      : isSeated
        ? 'over.player'
        : 'over.spectator';
  const detail = match.ranked && isSeated ? 'over.ranked' : friendly;

  return (
    <PromptBar title={t('over')} detail={errorText ?? t(detail)} isAsking={isOpenAgain}>
      {isTappable && (
        <>
          <LinkButton href={addresses.replay(match.id)}>{t('replay')}</LinkButton>
          {!match.ranked && (isSeated || isOpenAgain) ? (
            <Button isLocked={mutation.isPending} onPress={() => mutation.run(toTable)}>
              {t('table')}
            </Button>
          ) : (
            <LinkButton href={addresses.lobby}>{t('lobby')}</LinkButton>
          )}
          {isSeated && (
            <Button tone="gold" isLocked={mutation.isPending} onPress={() => mutation.run(again)}>
              {t(match.ranked ? 'requeue' : isNewlySeated ? 'ready' : 'rematch')}
            </Button>
          )}
        </>
      )}
    </PromptBar>
  );
}
