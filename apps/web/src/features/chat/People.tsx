import type { Person, Player } from '@crumbtrail/protocol';
import { Button, PersonAvatar, Rows, RowText, useStoredIds, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { markedName } from '../../shared/games/seat-names';

import { useSession } from '../../shared/session/session';
import { openMenu } from '../people/menu-store';
import { PersonName } from '../people/PersonName';
import { chatMessages } from './messages';

/** The other people among these players. */
export function useOthers(players: readonly (Player | null)[]): Person[] {
  const { user } = useSession();
  return players.filter(
    (player): player is Person => player?.bot === null && player.name !== '' && player.id !== user?.id,
  );
}

/** Lists people, each with their menu and buttons to mute and report them. */
export function People({ tableId, people }: { tableId: string; people: readonly Person[] }): ReactNode {
  const t = useText(chatMessages);
  const { user } = useSession();
  return (
    <Rows>
      {people.map(({ id, name, account, avatar }) => (
        <li key={id}>
          <PersonAvatar avatar={avatar} />
          <RowText
            title={
              <PersonName person={{ id, name, account, avatar }} tableId={tableId}>
                {markedName({ name, account })}
              </PersonName>
            }
            detail={!account && t('guest')}
          />
          {user && (
            <>
              <MuteButton userId={id} />
              <Button
                aria-haspopup="dialog"
                onPress={() => openMenu({ person: { id, name, account, avatar }, tableId, isReporting: true })}
              >
                {t('report')}
              </Button>
            </>
          )}
        </li>
      ))}
    </Rows>
  );
}

export function MuteButton({ userId }: { userId: string }): ReactNode {
  const t = useText(chatMessages);
  const [muted, setMuted] = useStoredIds('muted');
  const isMuted = muted.includes(userId);
  return <Button onPress={() => setMuted(userId, !isMuted)}>{t(isMuted ? 'unmute' : 'mute')}</Button>;
}
