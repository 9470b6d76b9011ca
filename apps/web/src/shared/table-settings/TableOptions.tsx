import { range } from '@crumbtrail/engine';
import { VISIBILITIES } from '@crumbtrail/protocol';
import { Choice, type GameInfo, Note, Switch, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useSession } from '../session/session';
import { tableSettingsMessages } from './messages';
import { BOT_LEVELS, PACE_NAMES, PACES, type TableSettings, visibilityMeaning } from './table-settings';

interface OptionProps {
  readonly game: GameInfo;
  readonly settings: TableSettings;
  readonly onChange: (change: Partial<TableSettings>) => void;
}

export function SeatsOption({ game, settings, onChange }: OptionProps): ReactNode {
  const t = useText(tableSettingsMessages);
  const options = range(game.seats.max + 1).slice(game.seats.min);
  return (
    <Choice
      label={t('seats')}
      options={options}
      value={settings.seats}
      nameOf={(number) => t('number', { number })}
      onChange={(seats) => onChange({ seats })}
    />
  );
}

interface BotsOptionProps {
  readonly settings: Pick<TableSettings, 'bots'>;
  readonly onChange: (change: Pick<TableSettings, 'bots'>) => void;
}

export function BotsOption({ settings, onChange }: BotsOptionProps): ReactNode {
  const t = useText(tableSettingsMessages);
  return (
    <Choice
      label={t('bots')}
      options={BOT_LEVELS}
      value={settings.bots}
      nameOf={(level) => t(`bots.${level}`)}
      onChange={(bots) => onChange({ bots })}
    />
  );
}

/** The settings that matter only with other people. */
export function MultiplayerOptions({ game, settings, onChange }: OptionProps): ReactNode {
  const t = useText(tableSettingsMessages);
  const { user } = useSession();
  return (
    <>
      {(user?.account === true || settings.rated) && (
        <Switch
          label={t('rated')}
          detail={t('rated.detail')}
          isOn={settings.rated}
          onChange={(rated) => onChange({ rated })}
        />
      )}
      <div>
        <Choice
          label={t('visibility')}
          options={VISIBILITIES}
          value={settings.visibility}
          nameOf={(option) => t(`visibility.${option}`)}
          onChange={(visibility) => onChange({ visibility })}
        />
        <Note>{t(visibilityMeaning(settings))}</Note>
      </div>
      {!settings.rated && <ClockOptions {...{ game, settings, onChange }} />}
    </>
  );
}

export function PaceOption({ game: { hasWindows }, settings, onChange }: OptionProps): ReactNode {
  const t = useText(tableSettingsMessages);
  const times = settings.pace && PACES[settings.pace];
  return (
    <div>
      <Choice
        label={t('pace')}
        options={PACE_NAMES}
        value={settings.pace}
        nameOf={(pace) => t(`pace.${pace}`)}
        onChange={(pace) => onChange({ pace })}
      />
      <Note>
        {times &&
          t(hasWindows ? 'pace.withWindows' : 'pace.detail', {
            move: times.moveMs / 1000,
            window: times.windowMs / 1000,
            quick: times.quickMs / 1000,
          })}
      </Note>
    </div>
  );
}

function ClockOptions({ game, settings, onChange }: OptionProps): ReactNode {
  const t = useText(tableSettingsMessages);
  return (
    <>
      <PaceOption {...{ game, settings, onChange }} />
      {game.hasWindows && (
        <Switch
          label={t('sealed')}
          detail={t(settings.sealed ? 'sealed.detail' : 'open.detail')}
          isOn={settings.sealed}
          onChange={(sealed) => onChange({ sealed })}
        />
      )}
    </>
  );
}
