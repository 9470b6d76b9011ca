import type { Clock, Table, User } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { Button, Icon, type MessageValues, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { TroubleLine } from '../site/Notice';
import { Page } from '../site/Page';
import { type Errand, useErrand } from '../site/use-errand';
import { NameField } from '../visitor/NameField';
import { useVisitor } from '../visitor/use-visitor';
import { Invite } from './Invite';
import styles from './Lobby.module.css';
import { lobbyMessages } from './messages';
import { Seats } from './Seats';

interface LobbyProps {
  readonly table: Table;
  readonly isCutOff: boolean;
  readonly onSignedIn: (user: User) => void;
}

/** A table before its match. */
export function Lobby({ table, isCutOff, onSignedIn }: LobbyProps): ReactNode {
  const game = tableFor(table.game);
  const t = useText(lobbyMessages);
  const about = useText(game.text);
  const errand = useErrand();
  const title = t('title', { game: about('name') });
  const count = table.players.filter((player) => player === null).length;

  return (
    <Page title={title} game={game}>
      <div className={styles.lobby}>
        <header>
          <h1>
            <Icon name={game.icon} /> {title}
          </h1>
          <p aria-live="polite">{t('waiting', { count })}</p>
          <small>{t(game.hasWindows ? 'clock.withWindows' : 'clock', clockValues(table.clock))}</small>
          <TroubleLine trouble={isCutOff ? 'offline' : errand.trouble} />
        </header>
        {table.seat === null ? (
          <Join tableId={table.id} pitch={about('pitch')} errand={errand} onSignedIn={onSignedIn} />
        ) : (
          <Invite tableId={table.id} />
        )}
        <Seats table={table} game={game} errand={errand} />
        <a href={addresses.rules(table.game)} target="_blank">
          {t('learn')}
        </a>
      </div>
    </Page>
  );
}

function Join({
  tableId,
  pitch,
  errand,
  onSignedIn,
}: { tableId: string; pitch: string; errand: Errand } & Pick<LobbyProps, 'onSignedIn'>): ReactNode {
  const t = useText(lobbyMessages);
  const visitor = useVisitor();
  const sit = (): void => {
    if (!visitor.isNameValid) return;
    errand.run(async () => {
      const user = await visitor.signIn();
      await api.sit(tableId).finally(() => onSignedIn(user));
    });
  };
  return (
    <section className={styles.panel}>
      <h2>{t('invited')}</h2>
      <p>{pitch}</p>
      <NameField visitor={visitor} onEnter={sit} />
      <Button tone="gold" className={styles.main} isLocked={errand.isBusy} onPress={sit}>
        {t('sit')}
      </Button>
    </section>
  );
}

function clockValues({ moveMs, windowMs, sealed }: Clock): MessageValues {
  const seconds = (ms: number | null): string => (ms === null ? 'none' : String(ms / 1000));
  return { move: seconds(moveMs), window: seconds(windowMs), sealed: sealed ? 'yes' : 'no' };
}
