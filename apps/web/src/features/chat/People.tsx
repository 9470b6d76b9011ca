import type { Person, Player } from '@crumbtrail/protocol';
import { Button, PersonAvatar, Rows, RowText, useStoredIds, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { markedName } from '../../shared/games/seat-names';

import { useSession } from '../../shared/session/session';
import { PersonName } from '../people/PersonName';
import { chatMessages } from './messages';
import { ReportButton } from './ReportButton';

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
          {user && <MuteAndReport tableId={tableId} userId={id} />}
        </li>
      ))}
    </Rows>
  );
}

export function MuteAndReport({
  tableId,
  userId,
  messageId,
}: {
  tableId: string;
  userId: string;
  messageId?: number;
}): ReactNode {
  const t = useText(chatMessages);
  const [muted, setMuted] = useStoredIds('muted');

  const isMuted = muted.includes(userId);

  return (
    <>
      <Button onPress={() => setMuted(userId, !isMuted)}>{t(isMuted ? 'unmute' : 'mute')}</Button>
      <ReportButton
        label={t(messageId === undefined ? 'report.name' : 'report.message')}
        send={() =>
          api('POST /tables/:id/reports', { params: { id: tableId }, body: { user: userId, message: messageId } })
        }
      />
    </>
  );
}
