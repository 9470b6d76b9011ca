import type { MatchInfo, Table } from '@crumbtrail/protocol';
import { Button, LinkButton, PromptBar, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { useTroubleText } from '../site/Notice';
import { useErrand } from '../site/use-errand';
import { useSettled } from '../site/use-settled';
import { matchMessages } from './messages';

export function Afterwards({
  match,
  table,
  onMoveOn,
}: {
  match: MatchInfo;
  table: Table;
  onMoveOn: () => void;
}): ReactNode {
  const t = useText(matchMessages);
  const errand = useErrand();
  const trouble = useTroubleText(errand.trouble, errand.until);
  const isSettled = useSettled();
  const isSeated = table.seat !== null;
  const isOpenAgain = table.matchId === null && !errand.isBusy;

  const toTable = async (): Promise<void> => {
    if (table.matchId) await api.reopen(table.id);
    onMoveOn();
  };
  // Two requests, so that our nonce follows the next match's commitment.
  const again = (): Promise<unknown> =>
    match.ranked ? api.joinQueue(match.game).then(() => addresses.lobby) : toTable().then(() => api.sit(table.id));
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
    <PromptBar title={t('over')} detail={trouble ?? t(detail)} isAsking={isOpenAgain}>
      {isSettled && (
        <>
          <LinkButton href={addresses.replay(match.id)}>{t('replay')}</LinkButton>
          {!match.ranked && (isSeated || isOpenAgain) ? (
            <Button isLocked={errand.isBusy} onPress={() => errand.run(toTable)}>
              {t('table')}
            </Button>
          ) : (
            <LinkButton href={addresses.lobby}>{t('lobby')}</LinkButton>
          )}
          {isSeated && (
            <Button tone="gold" isLocked={errand.isBusy} onPress={() => errand.run(again)}>
              {t(match.ranked ? 'requeue' : isNewlySeated ? 'ready' : 'rematch')}
            </Button>
          )}
        </>
      )}
    </PromptBar>
  );
}
