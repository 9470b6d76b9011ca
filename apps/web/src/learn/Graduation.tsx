import { Button, type GameTable, PromptBar, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { homeMessages } from '../home/messages';
import { openTable } from '../home/open-table';
import { fittedTo, USUAL_WISHES } from '../home/wishes';
import { useTroubleText } from '../site/Notice';
import { useErrand } from '../site/use-errand';
import { useSettled } from '../site/use-settled';
import { useVisitor } from '../visitor/use-visitor';
import { learnMessages } from './messages';

/** From the end of the guide to a real table. */
export function Graduation({ table }: { table: GameTable }): ReactNode {
  const t = useText(learnMessages);
  const home = useText(homeMessages);
  const visitor = useVisitor();
  const errand = useErrand();
  const trouble = useTroubleText(errand.trouble, errand.until);
  const isLocked = !useSettled() || errand.isBusy;
  const wishes = fittedTo(table, { ...USUAL_WISHES, bots: 'easy' });
  const open = (company: 'bots' | 'friends'): void => errand.run(() => openTable(visitor, table, wishes, company));

  return (
    <PromptBar title={t('ready')} detail={trouble ?? t('ready.detail')} isAsking>
      <Button tone="red" isLocked={isLocked} onPress={() => open('friends')}>
        {home('playFriends')}
      </Button>
      <Button tone="gold" autoFocus isLocked={isLocked} onPress={() => open('bots')}>
        {home('playBots')}
      </Button>
    </PromptBar>
  );
}
