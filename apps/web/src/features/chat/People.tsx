import type { Person, Player } from '@crumbtrail/protocol';
import { Button, Link, Rows, RowText, useStoredIds, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { chatMessages } from './messages';

/** The other people among these players. */
export function useOthers(players: readonly (Player | null)[]): Person[] {
  const { user } = useSession();
  return players.filter(
    (player): player is Person => player?.bot === null && player.name !== '' && player.id !== user?.id,
  );
}

/** Lists people, each with a profile link and buttons to mute and report them. */
export function People({ tableId, people }: { tableId: string; people: readonly Person[] }): ReactNode {
  const { user } = useSession();
  return (
    <Rows>
      {people.map(({ id, name, account }) => (
        <li key={id}>
          <RowText
            title={
              account ? (
                <Link href={addresses.profile(name)} target="_blank">
                  {name}
                </Link>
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
  const [muted, setMuted] = useStoredIds('muted');
  const mutation = useApiMutation();
  const [isReported, setReported] = useState(false);
  const isMuted = muted.includes(userId);
  const report = (): void =>
    mutation.run(() =>
      api('POST /tables/:id/reports', { params: { id: tableId }, body: { user: userId, message: messageId } }).then(
        () => setReported(true),
      ),
    );
  return (
    <>
      <Button onPress={() => setMuted(userId, !isMuted)}>{t(isMuted ? 'unmute' : 'mute')}</Button>
      <Button isLocked={isReported} onPress={report}>
        {t(isReported ? 'reported' : messageId === undefined ? 'report.name' : 'report.message')}
      </Button>
      <ErrorLine error={mutation.error} />
    </>
  );
}
