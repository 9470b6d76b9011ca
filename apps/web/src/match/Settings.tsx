import type { MatchInfo } from '@crumbtrail/protocol';
import { LinkButton, usePreference, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { People, useOthers } from '../chat/People';
import { addresses } from '../site/addresses';
import { Switch } from '../site/Fields';
import { matchMessages } from './messages';
import styles from './Settings.module.css';

export function Settings({
  match,
  canPass,
  actions,
}: {
  match: MatchInfo;
  canPass: boolean;
  actions: ReactNode;
}): ReactNode {
  const t = useText(matchMessages);
  const [hasSound, setSound] = usePreference('sound');
  const [passes, setPasses] = usePreference('autoPass');
  return (
    <div className={styles.settings}>
      <Switch label={t('sound')} isOn={hasSound} onChange={setSound} />
      {canPass && (
        <Switch
          label={t('autoPass')}
          detail={t(match.clock.sealed ? 'autoPass.sealed' : 'autoPass.detail')}
          isOn={passes}
          onChange={setPasses}
        />
      )}
      {actions}
      <People tableId={match.tableId} people={useOthers(match.players)} />
      <p className={styles.keys}>{t('keys')}</p>
      <LinkButton href={addresses.cards(match.game)} target="_blank">
        {t('gallery')}
      </LinkButton>
    </div>
  );
}
