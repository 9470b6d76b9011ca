import { gameInfo } from '@crumbtrail/game-ui';
import type { Table } from '@crumbtrail/protocol';
import { Avatar, avatarIcon, classes, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { usePlayerNames } from '../../shared/games/seat-names';
import { inviteAddress } from '../table/invite-link';
import { tableMessages } from '../table/messages';
import styles from './Gathering.module.css';
import { Leaderboard, type Leader } from './Leaders';
import { screenMessages } from './messages';
import { NoCode, ScanCode } from './ScanCode';
import scenes from './Scenes.module.css';

const TALLY_ROWS = 6;

/** A table between matches: its invite, the game or tonight's tally, and who has come. */
export function Gathering({ table, tally }: { table: Table; tally: readonly Leader[] }): ReactNode {
  const t = useText(screenMessages);
  const words = useText(tableMessages);
  const game = gameInfo(table.game);
  const about = useText(game.text);
  // A stranger who watches a private table's rated match is not told its key.
  const hasInvite = table.inviteOnScreen && (table.visibility !== 'private' || table.key !== null);
  return (
    <div className={styles.gathering}>
      <div className={scenes.split}>
        <aside className={scenes.panel}>
          {hasInvite ? (
            <ScanCode title={t('scan.table')} address={inviteAddress(table)} />
          ) : (
            <NoCode
              icon={uiArt.invitation}
              text={t(table.ranked || table.tournament ? 'scan.reserved' : 'scan.hidden')}
            />
          )}
        </aside>
        {tally.length > 0 ? (
          <Leaderboard title={words('tally')} leaders={tally} rows={TALLY_ROWS} />
        ) : (
          <section className={classes(scenes.panel, styles.pitch)}>
            <h2>
              {table.matchId
                ? about('tagline')
                : t('seats.free', { count: table.players.filter((player) => !player).length })}
            </h2>
            <div className={styles.showcase}>
              <game.Showcase key={game.id} />
            </div>
            <p>{about('pitch')}</p>
          </section>
        )}
      </div>
      <Seats table={table} />
    </div>
  );
}

function Seats({ table: { players, game, matchId } }: { table: Table }): ReactNode {
  const t = useText(screenMessages);
  const words = useText(tableMessages);
  const names = usePlayerNames(players);
  return (
    <ol className={styles.seats} aria-label={words('seats')}>
      {players.map((player, seat) => {
        if (!player)
          return (
            <li key={seat} className={styles.free}>
              {words('free')}
            </li>
          );
        const status = player.away ? 'away' : player.ready ? 'ready' : 'waiting';
        return (
          <li key={`${seat} ${player.id ?? ''}`} className={classes(!matchId && status === 'ready' && styles.ready)}>
            <Avatar
              seat={seat}
              icon={player.bot ? gameInfo(game).avatar(seat) : avatarIcon(player.avatar)}
              isBot={player.bot !== null}
            />
            <b>{player.id === '' ? t('seat.unnamed') : names[seat]}</b>
            {!matchId && <small>{t(`seat.${status}`)}</small>}
          </li>
        );
      })}
    </ol>
  );
}
