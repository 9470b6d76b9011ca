import type { Seat } from '@crumbtrail/engine';
import type { Table } from '@crumbtrail/protocol';
import { Avatar, Button, type GameInfo, Panel, Rows, RowText, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { type ApiMutation, useApiMutation } from '../../shared/api/use-api-mutation';
import { usePlayerNames } from '../../shared/games/seat-names';
import { addBots, startMatch, takeSeat } from '../../shared/table-settings/seats';
import { BOT_LEVELS } from '../../shared/table-settings/table-settings';
import { tableMessages } from './messages';
import styles from './WaitingRoom.module.css';

export function Seats({ table, game }: { table: Table; game: GameInfo }): ReactNode {
  const t = useText(tableMessages);
  const mutation = useApiMutation();
  const { id, players, hostSeat, seat: mine, ranked } = table;
  const names = usePlayerNames(players);
  const isHost = mine !== null && mine === hostSeat;
  const roleOf = (seat: Seat): string =>
    seat === mine ? (isHost ? 'youHost' : 'you') : seat === hostSeat ? 'host' : 'other';

  return (
    <Panel title={t('seats')}>
      <Rows>
        {players.map((player, seat) =>
          player ? (
            <li key={seat}>
              <Avatar seat={seat} icon={game.avatar(seat)} isBot={player.bot !== null} />
              <RowText
                title={names[seat]}
                detail={
                  player.bot
                    ? t(`bot.${player.bot}`)
                    : t('role', {
                        role: roleOf(seat),
                        guest: player.account || seat === mine ? 'no' : 'yes',
                        ready: player.ready ? 'yes' : 'no',
                      })
                }
              />
              {!ranked && (isHost || seat === mine) && (
                <Button
                  aria-label={seat === mine ? undefined : t('remove.label', { name: names[seat] ?? '' })}
                  onPress={() => mutation.run(() => api('DELETE /tables/:id/seats/:seat', { params: { id, seat } }))}
                >
                  {t(seat === mine ? 'leave' : 'remove')}
                </Button>
              )}
            </li>
          ) : (
            <li key={seat} className={styles.free}>
              {t('free')}
            </li>
          ),
        )}
      </Rows>
      {mine !== null && !players[mine]?.ready && (
        <Button
          tone="gold"
          className={styles.main}
          isLocked={mutation.isPending}
          onPress={() => mutation.run(() => takeSeat(id))}
        >
          {t('ready')}
        </Button>
      )}
      {isHost && <StartButtons table={table} game={game} mutation={mutation} />}
      <ErrorLine error={mutation.error} />
    </Panel>
  );
}

function StartButtons({
  table: { id, players, seat: mine },
  game,
  mutation,
}: {
  table: Table;
  game: GameInfo;
  mutation: ApiMutation;
}): ReactNode {
  const t = useText(tableMessages);
  const free = players.filter((player) => player === null);
  const count = players.filter((player, seat) => player?.ready || seat === mine).length;
  const fill = (): Promise<unknown> =>
    takeSeat(id).then(() =>
      addBots(
        id,
        free.map(() => 'normal'),
      ),
    );
  return (
    <>
      {free.length > 0 && (
        <>
          <div className={styles.bots}>
            {BOT_LEVELS.map((level) => (
              <Button
                key={level}
                isLocked={mutation.isPending}
                onPress={() => mutation.run(() => addBots(id, [level]))}
              >
                {t(`add.${level}`)}
              </Button>
            ))}
          </div>
          <Button tone="gold" className={styles.main} isLocked={mutation.isPending} onPress={() => mutation.run(fill)}>
            {t('fill')}
          </Button>
        </>
      )}
      {count < players.length && count >= game.seats.min && (
        <Button
          tone="red"
          className={styles.main}
          isLocked={mutation.isPending}
          onPress={() => mutation.run(() => startMatch(id))}
        >
          {t('start', { count })}
        </Button>
      )}
    </>
  );
}
