import { type GameInfo, Icon, Link, uiArt, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses } from '../../shared/navigation/addresses';
import { queryFor } from '../../shared/navigation/moment';
import { useSession } from '../../shared/session/session';
import styles from './DemoShortcuts.module.css';
import { homeMessages } from './messages';

/** A busy machine can need minutes to play what a link leads to. */
const POLL = { times: 160, everyMs: 1500 };
/** The demo stages no more disputes once this many are open, so stop waiting for a lost race. */
const A_FULL_QUEUE = 3;

/** Polls for an address, since a new demo may have nothing to show yet. */
async function waitForAddress(find: () => Promise<string | undefined>, otherwise: string): Promise<string> {
  for (let attempt = 0; attempt < POLL.times; attempt++) {
    const address = await find();
    if (address) return address;
    await new Promise((resolve) => setTimeout(resolve, POLL.everyMs));
  }
  return otherwise;
}

async function findRace(): Promise<string | undefined> {
  const { disputes } = await api('GET /disputes', { query: { reason: 'timing' } });
  const dispute =
    disputes.find(({ finding }) => finding === 'lost-race') ??
    (disputes.length >= A_FULL_QUEUE ? disputes[0] : undefined);
  return dispute && addresses.dispute(dispute.id);
}

async function findPair(): Promise<string | undefined> {
  const [dispute] = (await api('GET /disputes', { query: { reason: 'teaming' } })).disputes;
  return dispute && addresses.dispute(dispute.id);
}

/** A friendly match, since the demo's disputed ones end early. It opens on a loser's decisions. */
async function findReview(): Promise<string | undefined> {
  const { items } = await api('GET /matches', { query: { ranked: false } });
  const match = items.find(({ winners }) => winners.length > 0);
  return match && addresses.replay(match.id) + queryFor({ review: true, as: match.winners.includes(0) ? 1 : 0 });
}

async function queueFor(game: string): Promise<string> {
  // This fails for someone who is already queued or playing, and the lobby then shows them where to go.
  await api('POST /queue', { body: { game } }).catch(() => undefined);
  return addresses.lobby;
}

type Door = 'play' | 'watch' | 'review' | 'judge' | 'pair';

export function DemoShortcuts({ game }: { game: GameInfo }): ReactNode {
  const t = useText(homeMessages);
  const mutation = useApiMutation();
  const [awaited, setAwaited] = useState<Door | null>(null);
  const { setUser } = useSession();
  const enter = async (): Promise<void> => setUser((await api('POST /demo/visitors')).user);
  const face = (door: Door, icon: string): ReactNode => (
    <>
      <Icon name={icon} />
      <b>{t(`door.${door}`)}</b>
      <small>{t(door === awaited && mutation.isPending ? 'door.waiting' : `door.${door}.detail`)}</small>
    </>
  );
  const button = (door: Door, icon: string, go: () => Promise<string>): ReactNode => {
    const open = async (): Promise<string> => {
      setAwaited(door);
      if (door !== 'review') await enter();
      return go();
    };
    return (
      <button type="button" onClick={() => mutation.run(open)}>
        {face(door, icon)}
      </button>
    );
  };
  return (
    <nav className={styles.doors} aria-label={t('doors')}>
      {button('play', uiArt.winner, () => queueFor(game.id))}
      <Link href={addresses.watch}>{face('watch', uiArt.replay)}</Link>
      {button('review', uiArt.review.chances, () => waitForAddress(findReview, addresses.archive))}
      {button('judge', uiArt.judge, () => waitForAddress(findRace, addresses.moderation))}
      {button('pair', uiArt.watching, () => waitForAddress(findPair, addresses.moderation))}
      <ErrorLine error={mutation.error} />
    </nav>
  );
}
