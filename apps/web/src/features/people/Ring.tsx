import { gameInfo } from '@crumbtrail/game-ui';
import { type Invitation, INVITATION_MS } from '@crumbtrail/protocol';
import {
  Button,
  CountdownRing,
  Icon,
  Note,
  PersonAvatar,
  playCue,
  TAP_GUARD_MS,
  uiArt,
  useIsTappable,
  useText,
} from '@crumbtrail/ui';

import { type ReactNode, useEffect, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses } from '../../shared/navigation/addresses';
import { takeSeat } from '../../shared/table-settings/seats';
import { useCountdown } from '../../shell/reminders/ReadyDialog';
import { peopleMessages } from './messages';
import styles from './Ring.module.css';
import { useIsPlayingHere } from './use-is-playing-here';

/** An invitation, over any page. It takes no focus. Over the viewer's own match it is a button in the bar until it is opened. */
export function Ring({ invitation }: { invitation: Invitation }): ReactNode {
  const t = useText(peopleMessages);
  const isPlaying = useIsPlayingHere();
  const [isOpened, setOpened] = useState(false);
  const { name } = invitation.from;
  const line = t.rich('ring.from', { name, game: useText(gameInfo(invitation.game).text)('name') });
  useEffect(() => playCue('summons'), []);

  if (!isPlaying || isOpened) return <Card {...{ invitation, line, isPlaying }} />;
  return (
    <aside className={styles.folded} aria-label={t('ring')}>
      <p className="for-screen-readers" role="status">
        {line}
      </p>
      <Button tone="blue" aria-label={t('ring')} onPress={() => setOpened(true)}>
        <Icon name={uiArt.invitation} />
        <span>{t('ring')}</span>
      </Button>
    </aside>
  );
}

function Card({
  invitation,
  line,
  isPlaying,
}: {
  invitation: Invitation;
  line: ReactNode;
  isPlaying: boolean;
}): ReactNode {
  const t = useText(peopleMessages);
  const { tableId: id, from, rated, taken, seats, terms, until } = invitation;
  const mutation = useApiMutation();
  const isLocked = !useIsTappable(TAP_GUARD_MS) || mutation.isPending;
  const params = { table: id };
  const join = async (): Promise<string> => {
    await api('POST /me/invitations/:table/acceptance', { params });
    // If the table has just changed or filled, its own page says so.
    await takeSeat({ id, terms }).catch(() => undefined);
    return addresses.table(id);
  };
  const countdown = useCountdown(until, INVITATION_MS);

  return (
    <aside className={styles.card} aria-label={t('ring')}>
      <header>
        <PersonAvatar avatar={from.avatar} />
        <div role="alert">
          <p>{line}</p>
          <Note>
            {rated ? <mark>{t('ring.rated')}</mark> : t('ring.friendly')} · {t('ring.seats', { taken, seats })}
          </Note>
        </div>
        <CountdownRing countdown={countdown} />
      </header>
      {isPlaying && <Note>{t('ring.playing')}</Note>}
      <ErrorLine error={mutation.error} />
      <footer>
        <Button
          isLocked={isLocked}
          onPress={() => mutation.run(() => api('DELETE /me/invitations/:table', { params }))}
        >
          {t('ring.decline')}
        </Button>
        <Button tone="gold" isLocked={isLocked} onPress={() => mutation.run(join)}>
          {t('ring.join')}
        </Button>
      </footer>
    </aside>
  );
}
