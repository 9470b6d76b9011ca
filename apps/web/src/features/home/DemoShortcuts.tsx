import { type GameInfo, Icon, Link, uiArt, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import styles from './DemoShortcuts.module.css';
import { homeMessages } from './messages';

const POLL = { times: 60, everyMs: 1500 };
/** The demo stages no more disputes once this many are open, so stop waiting for a lost race. */
const A_FULL_QUEUE = 3;

/** Returns a dispute's address, preferring a lost race. It polls, since a new demo may have none yet. */
async function findDispute(onWait: () => void): Promise<string> {
  for (let attempt = 0; attempt < POLL.times; attempt++) {
    const { disputes } = await api('GET /disputes');
    const dispute =
      disputes.find(({ finding }) => finding === 'lost-race') ??
      (disputes.length >= A_FULL_QUEUE ? disputes[0] : undefined);
    if (dispute) return addresses.dispute(dispute.id);
    onWait();
    await new Promise((resolve) => setTimeout(resolve, POLL.everyMs));
  }
  return addresses.moderation;
}

async function queueFor(game: string): Promise<string> {
  // This fails for someone who is already queued or playing, and the lobby then shows them where to go.
  await api('POST /queue', { body: { game } }).catch(() => undefined);
  return addresses.lobby;
}

export function DemoShortcuts({ game }: { game: GameInfo }): ReactNode {
  const t = useText(homeMessages);
  const mutation = useApiMutation();
  const [isWaiting, setWaiting] = useState(false);
  const { setUser } = useSession();
  const enter = (then: () => Promise<string>): void =>
    mutation.run(async () => {
      setUser((await api('POST /demo/visitors')).user);
      return then();
    });
  const face = (door: 'play' | 'watch' | 'judge', icon: string): ReactNode => (
    <>
      <Icon name={icon} />
      <b>{t(`door.${door}`)}</b>
      <small>{t(door === 'judge' && isWaiting ? 'door.judge.waiting' : `door.${door}.detail`)}</small>
    </>
  );
  return (
    <nav className={styles.doors} aria-label={t('doors')}>
      <button type="button" onClick={() => enter(() => queueFor(game.id))}>
        {face('play', uiArt.winner)}
      </button>
      <Link href={addresses.watch}>{face('watch', uiArt.replay)}</Link>
      <button type="button" onClick={() => enter(() => findDispute(() => setWaiting(true)))}>
        {face('judge', uiArt.judge)}
      </button>
      <ErrorLine error={mutation.error} />
    </nav>
  );
}
