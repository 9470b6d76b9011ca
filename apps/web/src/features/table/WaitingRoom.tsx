import { gameInfo } from '@crumbtrail/game-ui';
import type { Clock, Table } from '@crumbtrail/protocol';
import {
  Button,
  Column,
  Icon,
  Link,
  type MessageValues,
  Note,
  onDemand,
  Panel,
  Panels,
  uiArt,
  useText,
} from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { tableSettingsMessages } from '../../shared/table-settings/messages';
import { visibilityMeaning } from '../../shared/table-settings/table-settings';
import { Page } from '../../shell/Page';
import { ChatPanel } from '../chat/ChatPanel';
import { chatMessages } from '../chat/messages';
import { People, useOthers } from '../chat/People';
import type { ChatRoom } from '../chat/use-chat';
import { matchMessages } from '../match/messages';
import { HostOptions } from './HostOptions';
import { Invite } from './Invite';
import { isAssigned } from './is-assigned';
import { Join } from './Join';
import { tableMessages } from './messages';
import { Seats } from './Seats';
import { Tally } from './Tally';
import styles from './WaitingRoom.module.css';

const FivePictures = onDemand(() => import('../learn/FivePictures')).part(({ FivePictures }) => FivePictures);

const CheckInStatus = onDemand(() => import('../tournaments/CheckInStatus')).part((module) => module.CheckInStatus);

const InviteWhoIsHere = onDemand(() => import('../people/InviteWhoIsHere')).part((module) => module.InviteWhoIsHere);

interface WaitingRoomProps {
  readonly table: Table;
  readonly chat: ChatRoom | null;
  readonly error: Error | null;
  readonly onShowResult: () => void;
}

/** A table before a match, or between two. */
export function WaitingRoom({ table, chat, error, onShowResult }: WaitingRoomProps): ReactNode {
  const game = gameInfo(table.game);
  const t = useText(tableMessages);
  const talk = useText(chatMessages);
  const match = useText(matchMessages);
  const about = useText(game.text);
  const settings = useText(tableSettingsMessages);
  const others = useOthers(table.players);
  // Until the user has loaded, the viewer would be listed among the others.
  const { user } = useSession();
  const isViewerKnown = user !== null;
  const { tournament } = table;
  const isHosted = !isAssigned(table);
  const title = tournament
    ? match('round', { round: tournament.round, number: tournament.number })
    : t(table.rated ? 'title.rated' : 'title', { game: about('name') });
  const count = table.players.filter((player) => player === null).length;

  const heading = (
    <>
      <h1>
        <Icon name={game.icon} /> {title}
      </h1>
      {tournament && <CheckInStatus place={tournament} />}
      {table.rated && (
        <p className={styles.rated}>
          <Icon name={uiArt.winner} /> <span>{t.rich('rated')}</span>
        </p>
      )}
      {!tournament && <p aria-live="polite">{t('waiting', { count })}</p>}
      <Note>
        {t(game.hasWindows ? 'clock.withWindows' : 'clock', clockValues(table.clock))}
        {' · '}
        <Link href={addresses.rules(table.game)} target="_blank">
          {t('learn')}
        </Link>
      </Note>
      {game.hasWindows && !table.clock.sealed && <Note>{settings('open.detail')}</Note>}
      <Note>{isHosted && settings(visibilityMeaning(table))}</Note>
      {!table.hasHouseCards && (
        <p>
          {t('ownSet')}{' '}
          <Link href={addresses.set(table.game, table.cardSet)} target="_blank">
            {t('ownSet.see')}
          </Link>
        </p>
      )}
      <ErrorLine error={error} />
    </>
  );
  const isHost = table.seat === table.hostSeat;
  const isNewcomer = table.seat === null && isHosted;
  // Such as a leaver, who comes back once the others have moved on.
  const hasLostSeat = isNewcomer && table.lastMatchId && table.tally.some(({ person }) => person.id === user?.id);
  const invite = table.seat !== null && isHosted && (
    <>
      <Invite table={table} />
      {user?.account && <InviteWhoIsHere table={table} />}
    </>
  );
  // These also fetch the game's script, so that it is here when the match starts.
  const pictures = <FivePictures key={table.game} game={game} />;

  return (
    <Page title={title} game={game}>
      <Panels heading={heading}>
        <Column>
          {hasLostSeat && (
            <Panel title={t('last')}>
              <Button onPress={onShowResult}>{t('last.result')}</Button>
            </Panel>
          )}
          {isNewcomer && <Join table={table} pitch={about('pitch')} />}
          {!table.lastMatchId && isHost && invite}
          <Seats table={table} game={game} />
          {/* The others may be asked again whether they are ready, and the invite would push that off the screen. */}
          {!table.lastMatchId && !isHost && invite}
          <Tally table={table} />
          {table.seat === null && pictures}
        </Column>
        {table.seat !== null && (
          <Column>
            {!table.lastMatchId && pictures}
            {isHost && <HostOptions table={table} game={game} />}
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

function clockValues({ moveMs, bankMs, windowMs, quickMs, sealed }: Clock): MessageValues {
  const seconds = (ms: number | null = null): string => (ms === null ? 'none' : String(ms / 1000));
  return {
    move: seconds(moveMs),
    bank: seconds(bankMs),
    window: seconds(windowMs),
    quick: seconds(quickMs),
    sealed: sealed ? 'yes' : 'no',
  };
}
