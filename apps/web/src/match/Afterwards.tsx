import type { Table } from '@crumbtrail/protocol';
import { Button, LinkButton, PromptBar, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { siteMessages } from '../site/messages';
import { useErrand } from '../site/use-errand';
import { matchMessages } from './messages';

/** These buttons appear where the last prompt's were, and a tap meant for those must not leave the result. */
const SETTLING_MS = 900;

export function Afterwards({ matchId, table }: { matchId: string; table: Table }): ReactNode {
  const t = useText(matchMessages);
  const site = useText(siteMessages);
  const errand = useErrand();
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);

  const isPlayer = table.seat !== null;
  const isAsked = table.rematchId !== null && !errand.isBusy;
  const detail = errand.trouble
    ? site(`trouble.${errand.trouble}`)
    : t(isAsked ? 'over.asked' : isPlayer ? 'over.player' : 'over.spectator');
  const rematch = (): void => errand.run(async () => addresses.table((await api.rematch(table.id)).id));

  return (
    <PromptBar title={t('over')} detail={detail} isAsking={isAsked}>
      {isSettled && (
        <>
          <LinkButton href={addresses.game(table.game)}>{t('home')}</LinkButton>
          <LinkButton href={addresses.replay(matchId)}>{t('replay')}</LinkButton>
          {isPlayer && (
            <Button tone="gold" isLocked={errand.isBusy} onPress={rematch}>
              {t(isAsked ? 'rematch.join' : 'rematch')}
            </Button>
          )}
        </>
      )}
    </PromptBar>
  );
}
