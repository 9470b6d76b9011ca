import type { MatchInfo } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { LanguagePicker, LinkButton, usePreference, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { People, useOthers } from '../chat/People';
import { addresses } from '../site/addresses';
import { Switch } from '../site/Fields';
import { matchMessages } from './messages';
import styles from './Settings.module.css';

interface SettingsProps {
  readonly match: MatchInfo;
  readonly isPlaying: boolean;
  readonly isLocal: boolean;
  readonly actions: ReactNode;
}

export function Settings({ match, isPlaying, isLocal, actions }: SettingsProps): ReactNode {
  const others = useOthers(match.players);
  const t = useText(matchMessages);
  const [hasSound, setSound] = usePreference('sound');
  const [passes, setPasses] = usePreference('autoPass');
  const [hasShortcuts, setShortcuts] = usePreference('shortcuts');
  return (
    <div className={styles.settings}>
      <Switch label={t('sound')} isOn={hasSound} onChange={setSound} />
      {isPlaying && tableFor(match.game).hasWindows && (
        <Switch
          label={t('autoPass')}
          detail={t(match.clock.sealed ? 'autoPass.sealed' : 'autoPass.detail')}
          isOn={passes}
          onChange={setPasses}
        />
      )}
      <Switch label={t('shortcuts')} isOn={hasShortcuts} onChange={setShortcuts} />
      <LanguagePicker />
      {actions}
      {!isLocal && <People tableId={match.tableId} people={others} />}
      {isPlaying && hasShortcuts && <p className={styles.keys}>{t('keys')}</p>}
      <LinkButton href={addresses.cards(match.game)} target="_blank">
        {t('gallery')}
      </LinkButton>
    </div>
  );
}
