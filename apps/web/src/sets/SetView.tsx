import { ApiError } from '@crumbtrail/client';
import { Button, type GameTable, useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback, useState } from 'react';
import { homeMessages } from '../home/messages';
import { openTable } from '../home/open-table';
import { BotsOption, SeatsOption } from '../home/TableOptions';
import { fittedTo, USUAL_WISHES, type Wishes } from '../home/wishes';
import { api } from '../site/api';
import { siteMessages } from '../site/messages';
import { TroubleLine } from '../site/Notice';
import { Hint, Panel } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import { useLoaded } from '../site/use-loaded';
import { useVisitor } from '../visitor/use-visitor';
import { Download } from './Download';
import { setMessages } from './messages';
import styles from './Sets.module.css';

interface SetViewProps {
  readonly game: GameTable;
  readonly hash: string;
  /** The way to upload the next version, for those who may. */
  readonly children: ReactNode;
}

/** One set as cards, and the ways to play it. Anyone with the address may do so. */
export function SetView({ game, hash, children }: SetViewProps): ReactNode {
  const t = useText(setMessages);
  const site = useText(siteMessages);
  const { value: cards, trouble } = useLoaded(
    useCallback(async () => {
      const set = await api.cardSet(encodeURIComponent(hash));
      if (set.game !== game.game.id) throw new ApiError('not-found');
      return set.cards;
    }, [game, hash]),
  );
  if (!cards) return trouble ? <TroubleLine trouble={trouble} /> : <Hint>{site('list.loading')}</Hint>;
  return (
    <>
      <div className={styles.sides}>
        <PlayWith {...{ game, hash }} />
        <Panel title={t('change')}>
          <Hint>{t('change.detail')}</Hint>
          <div className={styles.buttons}>
            <Download route={`/card-sets/${hash}/file`}>{t('change.download')}</Download>
            {children}
          </div>
        </Panel>
      </div>
      <game.Cards cards={cards} />
    </>
  );
}

function PlayWith({ game, hash }: Omit<SetViewProps, 'children'>): ReactNode {
  const t = useText(setMessages);
  const home = useText(homeMessages);
  const visitor = useVisitor();
  const errand = useErrand();
  const [wishes, setWishes] = useState(fittedTo(game, USUAL_WISHES));
  const options = { game, wishes, onChange: (change: Partial<Wishes>) => setWishes({ ...wishes, ...change }) };
  const open = (company: 'bots' | 'friends'): void => errand.run(() => openTable(visitor, game, wishes, company, hash));
  return (
    <Panel title={t('play')}>
      <div className={styles.options}>
        <SeatsOption {...options} />
        <BotsOption {...options} />
      </div>
      <div className={styles.buttons}>
        <Button tone="gold" isLocked={errand.isBusy} onPress={() => open('bots')}>
          {home('playBots')}
        </Button>
        <Button tone="red" isLocked={errand.isBusy} onPress={() => open('friends')}>
          {home('playFriends')}
        </Button>
      </div>
      <TroubleLine trouble={errand.trouble} />
    </Panel>
  );
}
