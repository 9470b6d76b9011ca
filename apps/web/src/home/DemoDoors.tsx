import { type GameTable, Icon, uiArt, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { addresses } from '../site/addresses';
import { api, moderation } from '../site/api';
import { TroubleLine } from '../site/Notice';
import { useErrand } from '../site/use-errand';
import styles from './DemoDoors.module.css';
import { homeMessages } from './messages';

const LOOKING = { times: 60, everyMs: 1500 };
/** With this many open the demo stages no more, so a race is not worth waiting for. */
const A_FULL_QUEUE = 3;

/** Answers with the address of a dispute, a lost race if there is one. A new demo may still be playing its first. */
async function findCase(onWait: () => void): Promise<string> {
  await moderation.enterDemo();
  for (let look = 0; look < LOOKING.times; look++) {
    const { items } = await moderation.queue({});
    const dispute =
      items.find(({ finding }) => finding === 'lost-race') ?? (items.length >= A_FULL_QUEUE ? items[0] : undefined);
    if (dispute) return addresses.dispute(dispute.id);
    onWait();
    await new Promise((resolve) => setTimeout(resolve, LOOKING.everyMs));
  }
  return addresses.moderation;
}

async function queueFor(game: string): Promise<string> {
  await moderation.enterDemo();
  // Someone who is queued or playing already is shown the way there by the lobby.
  await api.joinQueue(game).catch(() => undefined);
  return addresses.lobby;
}

export function DemoDoors({ game }: { game: GameTable }): ReactNode {
  const t = useText(homeMessages);
  const errand = useErrand();
  const [isWaiting, setWaiting] = useState(false);
  const face = (door: 'play' | 'watch' | 'judge', icon: string): ReactNode => (
    <>
      <Icon name={icon} />
      <b>{t(`door.${door}`)}</b>
      <small>{t(door === 'judge' && isWaiting ? 'door.judge.waiting' : `door.${door}.detail`)}</small>
    </>
  );
  return (
    <nav className={styles.doors} aria-label={t('doors')}>
      <button type="button" onClick={() => errand.run(() => queueFor(game.game.id))}>
        {face('play', uiArt.winner)}
      </button>
      <a href={addresses.watch}>{face('watch', uiArt.replay)}</a>
      <button type="button" onClick={() => errand.run(() => findCase(() => setWaiting(true)))}>
        {face('judge', uiArt.judge)}
      </button>
      <TroubleLine trouble={errand.trouble} />
    </nav>
  );
}
