import type { Seat } from '@crumbtrail/engine';
import type { Player, Table } from '@crumbtrail/protocol';
import { Avatar, Button, type GameTable, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { BOT_LEVELS } from '../home/wishes';
import { useSeatNames } from '../match/company';
import { api } from '../site/api';
import type { Errand } from '../site/use-errand';
import styles from './Lobby.module.css';
import { lobbyMessages } from './messages';

export function Seats({ table, game, errand }: { table: Table; game: GameTable; errand: Errand }): ReactNode {
  const t = useText(lobbyMessages);
  const { id, players, hostSeat, seat: mine } = table;
  const names = useSeatNames(players);
  const isHost = mine === hostSeat;
  const free = players.filter((player) => player === null);
  const roleOf = (seat: Seat, { bot }: Player): string =>
    bot ?? (seat === mine ? (isHost ? 'youHost' : 'you') : seat === hostSeat ? 'host' : 'guest');

  return (
    <section className={styles.panel}>
      <h2>{t('seats')}</h2>
      <ol className={styles.seats}>
        {players.map((player, seat) =>
          player ? (
            <li key={seat}>
              <Avatar seat={seat} icon={game.avatar(seat)} isBot={player.bot !== null} />
              <span>
                <b>{names[seat]}</b> <small>{t('role', { role: roleOf(seat, player) })}</small>
              </span>
              {seat !== hostSeat && (isHost || seat === mine) && (
                <Button
                  aria-label={isHost ? t('remove.label', { name: names[seat] ?? '' }) : undefined}
                  onPress={() => errand.run(() => api.vacate(id, seat))}
                >
                  {t(isHost ? 'remove' : 'leave')}
                </Button>
              )}
            </li>
          ) : (
            <li key={seat} className={styles.free}>
              {t('free')}
            </li>
          ),
        )}
      </ol>
      {isHost && (
        <>
          <div className={styles.bots}>
            {BOT_LEVELS.map((level) => (
              <Button key={level} isLocked={errand.isBusy} onPress={() => errand.run(() => api.addBots(id, [level]))}>
                {t(`add.${level}`)}
              </Button>
            ))}
          </div>
          <Button
            tone="gold"
            className={styles.main}
            isLocked={errand.isBusy}
            onPress={() =>
              errand.run(() =>
                api.addBots(
                  id,
                  free.map(() => 'normal'),
                ),
              )
            }
          >
            {t('fill')}
          </Button>
        </>
      )}
    </section>
  );
}
