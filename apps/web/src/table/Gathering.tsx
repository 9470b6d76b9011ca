import type { Clock, Table } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { Icon, type MessageValues, useText } from '@crumbtrail/ui';
import { lazy, type ReactNode, Suspense } from 'react';
import { ChatPanel } from '../chat/ChatPanel';
import { chatMessages } from '../chat/messages';
import { People, useOthers } from '../chat/People';
import type { ChatRoom } from '../chat/use-chat';
import { useSession } from '../session/session';
import { addresses } from '../site/addresses';
import { Fallback } from '../site/Fallback';
import { TroubleLine } from '../site/Notice';
import { Page } from '../site/Page';
import { Column, Hint, Panel, Panels } from '../site/Panel';
import styles from './Gathering.module.css';
import { HostOptions } from './HostOptions';
import { Invite } from './Invite';
import { Join } from './Join';
import { tableMessages } from './messages';
import { Seats } from './Seats';
import { Tally } from './Tally';

const FivePictures = lazy(async () => ({ default: (await import('../learn/FivePictures')).FivePictures }));

/** A table before a match, or between two. */
export function Gathering({
  table,
  chat,
  isCutOff,
}: {
  table: Table;
  chat: ChatRoom | null;
  isCutOff: boolean;
}): ReactNode {
  const game = tableFor(table.game);
  const t = useText(tableMessages);
  const talk = useText(chatMessages);
  const about = useText(game.text);
  const others = useOthers(table.players);
  // Until the page knows who its viewer is, it would list them among the others.
  const isViewerKnown = useSession().user !== null;
  const title = t('title', { game: about('name') });
  const count = table.players.filter((player) => player === null).length;

  const heading = (
    <>
      <h1>
        <Icon name={game.icon} /> {title}
      </h1>
      <p aria-live="polite">{t('waiting', { count })}</p>
      <Hint>
        {t(game.hasWindows ? 'clock.withWindows' : 'clock', clockValues(table.clock))}
        {' · '}
        <a href={addresses.rules(table.game)} target="_blank">
          {t('learn')}
        </a>
      </Hint>
      {!table.hasHouseCards && (
        <p>
          {t('ownSet')}{' '}
          <a href={addresses.set(table.game, table.cardSet)} target="_blank">
            {t('ownSet.see')}
          </a>
        </p>
      )}
      <TroubleLine trouble={isCutOff ? 'offline' : null} />
    </>
  );
  const isNewcomer = table.seat === null && !table.ranked;
  const invite = table.seat !== null && !table.ranked && <Invite table={table} />;
  const pictures = (
    <Fallback instead={null}>
      <Suspense>
        <FivePictures key={table.game} table={game} />
      </Suspense>
    </Fallback>
  );

  return (
    <Page title={title} game={game}>
      <Panels heading={heading}>
        <Column>
          {isNewcomer && <Join table={table} pitch={about('pitch')} />}
          {!table.lastMatchId && invite}
          <Seats table={table} game={game} />
          <Tally table={table} />
          {table.seat === null && pictures}
        </Column>
        {table.seat !== null && (
          <Column>
            {!table.lastMatchId && pictures}
            {table.seat === table.hostSeat && <HostOptions table={table} game={game} />}
            {table.lastMatchId && invite}
            {table.lastMatchId && pictures}
            {chat && (
              <Panel title={talk('chat')} className={styles.chat}>
                <ChatPanel chat={chat} />
                {isViewerKnown && others.length > 0 && (
                  <details>
                    <summary>{talk('people')}</summary>
                    <People tableId={table.id} people={others} />
                  </details>
                )}
              </Panel>
            )}
          </Column>
        )}
      </Panels>
    </Page>
  );
}

function clockValues({ moveMs, windowMs, sealed }: Clock): MessageValues {
  const seconds = (ms: number | null): string => (ms === null ? 'none' : String(ms / 1000));
  return { move: seconds(moveMs), window: seconds(windowMs), sealed: sealed ? 'yes' : 'no' };
}
