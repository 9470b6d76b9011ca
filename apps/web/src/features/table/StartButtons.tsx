import type { Table } from '@crumbtrail/protocol';
import { Button, type GameInfo, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import type { ApiMutation } from '../../shared/api/use-api-mutation';
import { addBots, startMatch } from '../../shared/table-settings/seats';
import { BOT_LEVELS } from '../../shared/table-settings/table-settings';
import { tableMessages } from './messages';
import styles from './WaitingRoom.module.css';

interface StartButtonsProps {
  readonly table: Table;
  readonly game: GameInfo;
  readonly names: readonly string[];
  readonly mutation: ApiMutation;
}

/** The host's ways to add bots and to start. Each button that says "start" does, and names whom it leaves out. */
export function StartButtons({
  table: { id, players, seat: mine, rated },
  game,
  names,
  mutation,
}: StartButtonsProps): ReactNode {
  const t = useText(tableMessages);
  const hasRoom = players.includes(null);
  const missing = names.filter((_, seat) => seat !== mine && (players[seat]?.ready === false || players[seat]?.away));
  const count = players.filter((player) => player !== null).length;
  const button = (tone: 'gold' | 'red', label: string, task: () => Promise<unknown>): ReactNode => (
    <Button tone={tone} className={styles.main} isLocked={mutation.isPending} onPress={() => mutation.run(task)}>
      {label}
    </Button>
  );
  if (rated) {
    const isReady = (seat: number): boolean => seat === mine || players[seat]?.ready === true;
    const ready = players.filter((_, seat) => isReady(seat)).length;
    const unready = names.filter((_, seat) => players[seat] && !isReady(seat));
    const label =
      unready.length > 0 ? t('start.rated.without', { names: t.list(unready) }) : t('start', { count: ready });
    return ready >= game.seats.min && ready < players.length && button('red', label, () => startMatch(id));
  }
  const fill = (): Promise<unknown> => startMatch(id, 'normal');
  return (
    <>
      {hasRoom && (
        <div className={styles.bots}>
          {BOT_LEVELS.map((level) => (
            <Button key={level} isLocked={mutation.isPending} onPress={() => mutation.run(() => addBots(id, [level]))}>
              {t(`add.${level}`)}
            </Button>
          ))}
        </div>
      )}
      {missing.length > 0
        ? button('red', t('start.without', { names: t.list(missing) }), fill)
        : hasRoom && (
            <>
              {button('gold', t('fill'), fill)}
              {count >= game.seats.min && button('red', t('start', { count }), () => startMatch(id))}
            </>
          )}
    </>
  );
}
