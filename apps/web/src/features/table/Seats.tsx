import type { Seat } from '@crumbtrail/engine';
import type { Table } from '@crumbtrail/protocol';
import {
  Avatar,
  avatarIcon,
  Button,
  classes,
  type GameInfo,
  Note,
  Panel,
  Rows,
  RowText,
  useText,
} from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { type ApiMutation, useApiMutation } from '../../shared/api/use-api-mutation';
import { usePlayerNames } from '../../shared/games/seat-names';
import { takeSeat } from '../../shared/table-settings/seats';
import { AvatarButton } from '../../shared/visitor/AvatarButton';
import { useVisitor } from '../../shared/visitor/use-visitor';
import { PersonName } from '../people/PersonName';
import { isAssigned } from './is-assigned';
import { tableMessages } from './messages';
import { StartButtons } from './StartButtons';
import styles from './WaitingRoom.module.css';

export function Seats({ table, game }: { table: Table; game: GameInfo }): ReactNode {
  const t = useText(tableMessages);
  const mutation = useApiMutation();
  const visitor = useVisitor();
  const { id, players, hostSeat, seat: mine, tournament } = table;
  const names = usePlayerNames(players);
  const isHost = mine !== null && mine === hostSeat;
  const [hasHosted, setHosted] = useState(false);
  if (isHost !== hasHosted && (isHost || mine === null)) setHosted(isHost);
  const roleOf = (seat: Seat): string =>
    seat === mine ? (isHost ? 'youHost' : 'you') : seat === hostSeat ? 'host' : 'other';

  return (
    <Panel title={t('seats')}>
      {hasHosted && !isHost && hostSeat !== null && (
        <p role="status">{t('relieved', { name: names[hostSeat] ?? '' })}</p>
      )}
      <Rows>
        {players.map((player, seat) =>
          player ? (
            <li key={seat} className={styles.taken}>
              {seat === mine ? (
                <AvatarButton visitor={visitor} seat={seat} />
              ) : (
                <Avatar
                  seat={seat}
                  icon={player.bot ? game.avatar(seat) : avatarIcon(player.avatar)}
                  isBot={player.bot !== null}
                />
              )}
              <RowText
                title={
                  <PersonName person={player} tableId={id} isTablemate={mine !== null}>
                    {names[seat]}
                  </PersonName>
                }
                detail={
                  player.bot
                    ? t(`bot.${player.bot}`)
                    : t('role', {
                        role: roleOf(seat),
                        guest: player.account || seat === mine ? 'no' : 'yes',
                        // A tournament's players wait on any page.
                        ready: player.away && !tournament ? 'away' : player.ready ? 'yes' : 'no',
                      })
                }
              />
              {!isAssigned(table) && (isHost || seat === mine) && (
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
      {mine !== null && !tournament && !players[mine]?.ready && (
        <>
          <Note>{t('ready.check')}</Note>
          <Button
            tone="gold"
            className={classes(styles.main, styles.ready)}
            isLocked={mutation.isPending}
            onPress={() => mutation.run(() => takeSeat(table))}
          >
            {t(table.rated ? 'ready.rated' : 'ready')}
          </Button>
        </>
      )}
      {isHost && <StartButtons {...{ table, game, names, mutation }} />}
      {isHost && <Removed table={table} mutation={mutation} />}
      <ErrorLine error={mutation.error} />
    </Panel>
  );
}

function Removed({ table: { id, removed }, mutation }: { table: Table; mutation: ApiMutation }): ReactNode {
  const t = useText(tableMessages);
  const names = usePlayerNames(removed);
  if (removed.length === 0) return null;
  return (
    <Rows>
      {removed.map(({ id: user }, index) => (
        <li key={user}>
          <RowText title={names[index]} detail={t('removed')} />
          <Button
            onPress={() => mutation.run(() => api('DELETE /tables/:id/removals/:user', { params: { id, user } }))}
          >
            {t('removed.undo')}
          </Button>
        </li>
      ))}
    </Rows>
  );
}
