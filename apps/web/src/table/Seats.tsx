import type { Seat } from '@crumbtrail/engine';
import type { Table } from '@crumbtrail/protocol';
import { Avatar, Button, type GameTable, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { BOT_LEVELS } from '../home/wishes';
import { useSeatNames } from '../match/company';
import { api } from '../site/api';
import { TroubleLine } from '../site/Notice';
import { Panel, Rows, RowWords } from '../site/Panel';
import { type Errand, useErrand } from '../site/use-errand';
import styles from './Gathering.module.css';
import { tableMessages } from './messages';

export function Seats({ table, game }: { table: Table; game: GameTable }): ReactNode {
  const t = useText(tableMessages);
  const errand = useErrand();
  const { id, players, hostSeat, seat: mine, ranked } = table;
  const names = useSeatNames(players);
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
              <RowWords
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
                  onPress={() => errand.run(() => api.vacate(id, seat))}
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
          isLocked={errand.isBusy}
          onPress={() => errand.run(() => api.sit(id))}
        >
          {t('ready')}
        </Button>
      )}
      {isHost && <WaysToStart table={table} game={game} errand={errand} />}
      <TroubleLine trouble={errand.trouble} />
    </Panel>
  );
}

function WaysToStart({
  table: { id, players, seat: mine },
  game,
  errand,
}: {
  table: Table;
  game: GameTable;
  errand: Errand;
}): ReactNode {
  const t = useText(tableMessages);
  const free = players.filter((player) => player === null);
  const count = players.filter((player, seat) => player?.ready || seat === mine).length;
  const fill = (): Promise<unknown> =>
    api.sit(id).then(() =>
      api.addBots(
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
              <Button key={level} isLocked={errand.isBusy} onPress={() => errand.run(() => api.addBots(id, [level]))}>
                {t(`add.${level}`)}
              </Button>
            ))}
          </div>
          <Button tone="gold" className={styles.main} isLocked={errand.isBusy} onPress={() => errand.run(fill)}>
            {t('fill')}
          </Button>
        </>
      )}
      {count < players.length && count >= game.game.seats.min && (
        <Button
          tone="red"
          className={styles.main}
          isLocked={errand.isBusy}
          onPress={() => errand.run(() => api.start(id))}
        >
          {t('start', { count })}
        </Button>
      )}
    </>
  );
}
