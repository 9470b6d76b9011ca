import { range } from '@crumbtrail/engine';
import { type GameTable, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { Choice, Switch } from '../site/Fields';
import styles from './Home.module.css';
import { homeMessages } from './messages';
import { BOT_LEVELS, PACES, type Wishes } from './wishes';

interface TableOptionsProps {
  readonly game: GameTable;
  readonly wishes: Wishes;
  readonly onChange: (wishes: Wishes) => void;
}

export function TableOptions({ game: { game, hasWindows }, wishes, onChange }: TableOptionsProps): ReactNode {
  const t = useText(homeMessages);
  const wish = (change: Partial<Wishes>): void => onChange({ ...wishes, ...change });
  const { moveMs, windowMs } = PACES[wishes.pace];
  return (
    <>
      <Choice
        label={t('seats')}
        options={range(game.seats.max + 1).slice(game.seats.min)}
        value={wishes.seats}
        nameOf={(number) => t('number', { number })}
        onChange={(seats) => wish({ seats })}
      />
      <Choice
        label={t('bots')}
        options={BOT_LEVELS}
        value={wishes.bots}
        nameOf={(level) => t(`bots.${level}`)}
        onChange={(bots) => wish({ bots })}
      />
      <details className={styles.clock}>
        <summary>{t('clock')}</summary>
        <div>
          <div>
            <Choice
              label={t('pace')}
              options={Object.keys(PACES) as Wishes['pace'][]}
              value={wishes.pace}
              nameOf={(pace) => t(`pace.${pace}`)}
              onChange={(pace) => wish({ pace })}
            />
            <small>
              {t(hasWindows ? 'pace.withWindows' : 'pace.detail', { move: moveMs / 1000, window: windowMs / 1000 })}
            </small>
          </div>
          {hasWindows && (
            <Switch
              label={t('sealed')}
              detail={t('sealed.detail')}
              isOn={wishes.sealed}
              onChange={(sealed) => wish({ sealed })}
            />
          )}
        </div>
      </details>
    </>
  );
}
