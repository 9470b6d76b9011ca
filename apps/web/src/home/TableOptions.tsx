import { range } from '@crumbtrail/engine';
import { VISIBILITIES } from '@crumbtrail/protocol';
import { type GameTable, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { Choice, Switch } from '../site/Fields';
import { Hint } from '../site/Panel';
import { homeMessages } from './messages';
import { BOT_LEVELS, PACE_NAMES, PACES, type Wishes } from './wishes';

interface OptionProps {
  readonly game: GameTable;
  readonly wishes: Wishes;
  readonly onChange: (change: Partial<Wishes>) => void;
}

export function SeatsOption({ game: { game }, wishes, onChange }: OptionProps): ReactNode {
  const t = useText(homeMessages);
  const options = range(game.seats.max + 1).slice(game.seats.min);
  return (
    <Choice
      label={t('seats')}
      options={options}
      value={wishes.seats}
      nameOf={(number) => t('number', { number })}
      onChange={(seats) => onChange({ seats })}
    />
  );
}

interface BotsOptionProps {
  readonly wishes: Pick<Wishes, 'bots'>;
  readonly onChange: (change: Pick<Wishes, 'bots'>) => void;
}

export function BotsOption({ wishes, onChange }: BotsOptionProps): ReactNode {
  const t = useText(homeMessages);
  return (
    <Choice
      label={t('bots')}
      options={BOT_LEVELS}
      value={wishes.bots}
      nameOf={(level) => t(`bots.${level}`)}
      onChange={(bots) => onChange({ bots })}
    />
  );
}

/** What matters only once other people come. */
export function CompanyOptions({ game: { hasWindows }, wishes, onChange }: OptionProps): ReactNode {
  const t = useText(homeMessages);
  const times = wishes.pace && PACES[wishes.pace];
  return (
    <>
      <div>
        <Choice
          label={t('visibility')}
          options={VISIBILITIES}
          value={wishes.visibility}
          nameOf={(option) => t(`visibility.${option}`)}
          onChange={(visibility) => onChange({ visibility })}
        />
        <Hint>{t(`visibility.${wishes.visibility}.means`)}</Hint>
      </div>
      <div>
        <Choice
          label={t('pace')}
          options={PACE_NAMES}
          value={wishes.pace}
          nameOf={(pace) => t(`pace.${pace}`)}
          onChange={(pace) => onChange({ pace })}
        />
        <Hint>
          {times &&
            t(hasWindows ? 'pace.withWindows' : 'pace.detail', {
              move: times.moveMs / 1000,
              window: times.windowMs / 1000,
            })}
        </Hint>
      </div>
      {hasWindows && (
        <Switch
          label={t('sealed')}
          detail={t('sealed.detail')}
          isOn={wishes.sealed}
          onChange={(sealed) => onChange({ sealed })}
        />
      )}
    </>
  );
}
