import { canBuzz, LanguagePicker, LinkButton, Switch, usePreference, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import { addresses } from '../../shared/navigation/addresses';
import { People, useOthers } from '../chat/People';
import { ShowOnTv } from '../screen-link/ShowOnTv';
import { matchMessages } from './messages';
import styles from './Settings.module.css';
import { isAloneWithBots } from './use-auto-pass';

interface SettingsProps {
  readonly match: MatchWithUi;
  readonly isPlaying: boolean;
  readonly isLocal: boolean;
  readonly actions: ReactNode;
}

export function Settings({ match, isPlaying, isLocal, actions }: SettingsProps): ReactNode {
  const others = useOthers(match.players);
  const t = useText(matchMessages);
  const [hasSound, setSound] = usePreference('sound');
  const [passes, setPasses] = usePreference('autoPass');
  const [passesLowStakes, setPassesLowStakes] = usePreference('passLowStakes');
  const [buzzes, setBuzzes] = usePreference('buzz');
  const mayPass = isPlaying && match.ui.hasWindows && !match.clock.sealed;
  const [hasShortcuts, setShortcuts] = usePreference('shortcuts');
  return (
    <div className={styles.settings}>
      <Switch label={t('sound')} isOn={hasSound} onChange={setSound} />
      {isPlaying && canBuzz() && <Switch label={t('buzz')} isOn={buzzes} onChange={setBuzzes} />}
      {mayPass && (
        <Switch
          label={t('autoPass')}
          detail={t(isAloneWithBots(match) ? 'autoPass.detail' : 'autoPass.seen')}
          isOn={passes}
          onChange={setPasses}
        />
      )}
      {mayPass && isAloneWithBots(match) && (
        <Switch
          label={t('passLowStakes')}
          detail={t('passLowStakes.detail')}
          isOn={passesLowStakes}
          onChange={setPassesLowStakes}
        />
      )}
      <Switch label={t('shortcuts')} isOn={hasShortcuts} onChange={setShortcuts} />
      <LanguagePicker />
      {actions}
      {isPlaying && !isLocal && <ShowOnTv tableId={match.tableId} />}
      {!isLocal && <People tableId={match.tableId} people={others} />}
      {isPlaying && hasShortcuts && <p className={styles.keys}>{t('keys')}</p>}
      <LinkButton href={addresses.cards(match.game)} target="_blank">
        {t('gallery')}
      </LinkButton>
    </div>
  );
}
