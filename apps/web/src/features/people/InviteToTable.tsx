import { itemAt } from '@crumbtrail/engine';
import { gameInfo, gameInfos } from '@crumbtrail/game-ui';
import { INVITATION_MS, type OwnTable } from '@crumbtrail/protocol';
import { Button, Choice, Switch, textFor, useText } from '@crumbtrail/ui';
import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useApiQuery } from '../../shared/api/use-api-query';
import { addresses, idIn } from '../../shared/navigation/addresses';
import { takeSeat } from '../../shared/table-settings/seats';
import { DEFAULT_SETTINGS, requestFor } from '../../shared/table-settings/table-settings';
import { peopleMessages } from './messages';
import { sendInvitation } from './sent-invitations';

/** Invites an account to the table at which the viewer waits, or else to a new one. */
export function InviteToTable({ name }: { name: string }): ReactNode {
  const query = useApiQuery('GET /me/tables', {});
  const here = idIn(usePathname());
  if (!query.data) return <LoadStatus query={query} />;
  const { tables } = query.data;
  const table = tables.find(({ id }) => id === here) ?? tables[0];
  return table ? <ToOwnTable name={name} table={table} isThere={table.id === here} /> : <ToNewTable name={name} />;
}

function ToOwnTable({ name, table, isThere }: { name: string; table: OwnTable; isThere: boolean }): ReactNode {
  const t = useText(peopleMessages);
  const game = useText(gameInfo(table.game).text)('name');
  const mutation = useApiMutation();
  const invite = async (): Promise<string | null> => {
    await sendInvitation(table.id, name);
    return isThere ? null : addresses.table(table.id);
  };
  if (mutation.isSuccess) return <p role="status">{t('invite.sent', { minutes: INVITATION_MS / 60_000 })}</p>;
  return (
    <>
      <Button tone="gold" isLocked={mutation.isPending} onPress={() => mutation.run(invite)}>
        <span>
          {t('invite.mine')} <small>{game}</small>
        </span>
      </Button>
      <ErrorLine error={mutation.error} />
    </>
  );
}

function ToNewTable({ name }: { name: string }): ReactNode {
  const t = useText(peopleMessages);
  const mutation = useApiMutation();
  const [game, setGame] = useState(itemAt(gameInfos, 0).id);
  const [rated, setRated] = useState(true);
  const openAndInvite = async (): Promise<string> => {
    // Every seat that the game has, since its host can start with fewer.
    const settings = requestFor({ ...DEFAULT_SETTINGS, seats: gameInfo(game).seats.max, rated });
    const { id } = await api('POST /tables', { body: { game, ...settings } });
    await takeSeat({ id });
    try {
      await sendInvitation(id, name);
    } catch (error) {
      // Nobody else knows of this table, so it is not left to be taken for theirs.
      await api('DELETE /tables/:id/seats/:seat', { params: { id, seat: 0 } });
      throw error;
    }
    return addresses.table(id);
  };
  return (
    <>
      <Choice
        label={t('invite.game')}
        options={gameInfos.map(({ id }) => id)}
        value={game}
        nameOf={(id) => textFor(gameInfo(id).text, t.locale)('name')}
        onChange={setGame}
      />
      <Switch label={t('invite.rated')} detail={t('invite.rated.detail')} isOn={rated} onChange={setRated} />
      <Button tone="gold" isLocked={mutation.isPending} onPress={() => mutation.run(openAndInvite)}>
        {t('invite.new')}
      </Button>
      <ErrorLine error={mutation.error} />
    </>
  );
}
