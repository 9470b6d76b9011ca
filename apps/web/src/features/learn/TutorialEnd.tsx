import { Button, type GameInfo, PromptBar, useIsTappable, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useErrorText } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { tableSettingsMessages } from '../../shared/table-settings/messages';
import { openTable } from '../../shared/table-settings/open-table';
import { DEFAULT_SETTINGS, fittedTo } from '../../shared/table-settings/table-settings';
import { useVisitor } from '../../shared/visitor/use-visitor';
import { learnMessages } from './messages';

/** The tutorial's last bar, with buttons that open a real table. */
export function TutorialEnd({ game }: { game: GameInfo }): ReactNode {
  const t = useText(learnMessages);
  const labels = useText(tableSettingsMessages);
  const visitor = useVisitor();
  const mutation = useApiMutation();
  const errorText = useErrorText(mutation.error);
  const isLocked = !useIsTappable() || mutation.isPending;
  const settings = fittedTo(game, { ...DEFAULT_SETTINGS, bots: 'easy' });
  const open = (opponents: 'bots' | 'friends'): void =>
    mutation.run(() => openTable(visitor, game, settings, opponents));

  return (
    <PromptBar title={t('ready')} detail={errorText ?? t('ready.detail')} isAsking>
      <Button tone="red" isLocked={isLocked} onPress={() => open('friends')}>
        {labels('playFriends')}
      </Button>
      <Button tone="gold" autoFocus isLocked={isLocked} onPress={() => open('bots')}>
        {labels('playBots')}
      </Button>
    </PromptBar>
  );
}
