import { ApiError, apiUrl } from '@crumbtrail/client';
import { Button, type GameInfo, LinkButton, Note, Panel, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useApiQuery } from '../../shared/api/use-api-query';
import { tableSettingsMessages } from '../../shared/table-settings/messages';
import { openTable } from '../../shared/table-settings/open-table';
import { DEFAULT_SETTINGS, fittedTo, type TableSettings } from '../../shared/table-settings/table-settings';
import { BotsOption, SeatsOption } from '../../shared/table-settings/TableOptions';
import { useVisitor } from '../../shared/visitor/use-visitor';
import { ReportCard } from '../chat/ReportCard';
import { setMessages } from './messages';
import styles from './Sets.module.css';

interface SetViewProps {
  readonly game: GameInfo;
  readonly hash: string;
  /** The upload button, or a link to sign in. */
  readonly children: ReactNode;
}

/** Shows a set's cards, with buttons to play and download it. It needs no account. */
export function SetView({ game, hash, children }: SetViewProps): ReactNode {
  const t = useText(setMessages);
  const query = useApiQuery('GET /card-sets/:hash', { params: { hash } }, { staleTime: 'static' });
  if (!query.data) return <LoadStatus query={query} />;
  if (query.data.game !== game.id) return <ErrorLine error={new ApiError('not-found')} />;
  return (
    <>
      <div className={styles.sides}>
        <PlayWith {...{ game, hash }} />
        <Panel title={t('change')}>
          <Note>{t('change.detail')}</Note>
          <div className={styles.buttons}>
            <LinkButton
              href={apiUrl('GET /card-sets/:hash/file', { params: { hash }, query: { format: 'xlsx' } })}
              download
            >
              {t('change.download')}
            </LinkButton>
            {children}
          </div>
        </Panel>
      </div>
      <game.Cards cards={query.data.cards} />
      <ReportCard hash={hash} cards={query.data.cards} />
    </>
  );
}

function PlayWith({ game, hash }: Omit<SetViewProps, 'children'>): ReactNode {
  const t = useText(setMessages);
  const labels = useText(tableSettingsMessages);
  const visitor = useVisitor();
  const mutation = useApiMutation();
  const [settings, setSettings] = useState(fittedTo(game, DEFAULT_SETTINGS));
  const options = {
    game,
    settings,
    onChange: (change: Partial<TableSettings>) => setSettings({ ...settings, ...change }),
  };
  const open = (opponents: 'bots' | 'friends'): void =>
    mutation.run(() => openTable(visitor, game, settings, opponents, hash));
  return (
    <Panel title={t('play')}>
      <div className={styles.options}>
        <SeatsOption {...options} />
        <BotsOption {...options} />
      </div>
      <div className={styles.buttons}>
        <Button tone="gold" isLocked={mutation.isPending} onPress={() => open('bots')}>
          {labels('playBots')}
        </Button>
        <Button tone="red" isLocked={mutation.isPending} onPress={() => open('friends')}>
          {labels('playFriends')}
        </Button>
      </div>
      <ErrorLine error={mutation.error} />
    </Panel>
  );
}
