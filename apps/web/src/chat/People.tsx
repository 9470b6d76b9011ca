import type { Person, Player } from '@crumbtrail/protocol';
import { Button, useKeptIds, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { useSession } from '../session/session';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { TroubleLine } from '../site/Notice';
import { Rows, RowWords } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import { chatMessages } from './messages';

/** The other people among these players. */
export function useOthers(players: readonly (Player | null)[]): Person[] {
  const { user } = useSession();
  return players.filter(
    (player): player is Person => player?.bot === null && player.name !== '' && player.id !== user?.id,
  );
}

/** Each with a way to their profile, and to mute or report them. */
export function People({ tableId, people }: { tableId: string; people: readonly Person[] }): ReactNode {
  const { user } = useSession();
  return (
    <Rows>
      {people.map(({ id, name, account }) => (
        <li key={id}>
          <RowWords
            title={
              account ? (
                <a href={addresses.profile(name)} target="_blank">
                  {name}
                </a>
              ) : (
                name
              )
            }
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
  const [muted, setMuted] = useKeptIds('muted');
  const errand = useErrand();
  const [isReported, setReported] = useState(false);
  const isMuted = muted.includes(userId);
  const report = (): void =>
    errand.run(() => api.report(tableId, { user: userId, message: messageId }).then(() => setReported(true)));
  return (
    <>
      <Button onPress={() => setMuted(userId, !isMuted)}>{t(isMuted ? 'unmute' : 'mute')}</Button>
      <Button isLocked={isReported} onPress={report}>
        {t(isReported ? 'reported' : messageId === undefined ? 'report.name' : 'report.message')}
      </Button>
      <TroubleLine trouble={errand.trouble} />
    </>
  );
}
