import { itemAt } from '@crumbtrail/engine';
import { gameTables } from '@crumbtrail/table-catalog';
import { type GameTable, Icon, useText } from '@crumbtrail/ui';
import { type ReactNode, useSyncExternalStore } from 'react';
import styles from './Home.module.css';
import { homeMessages } from './messages';

/** The game is in the address, so a link can lead to it and Back returns to it. */
export function useChosenGame(): GameTable {
  const id = useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => '',
  );
  return gameTables.find(({ game }) => game.id === id) ?? itemAt(gameTables, 0);
}

export function GamePicker({ chosen }: { chosen: GameTable }): ReactNode {
  return (
    <nav className={styles.games} aria-label={useText(homeMessages)('games')}>
      {gameTables.map((table) => (
        <GameLink key={table.game.id} table={table} isChosen={table === chosen} />
      ))}
    </nav>
  );
}

function GameLink({ table, isChosen }: { table: GameTable; isChosen: boolean }): ReactNode {
  return (
    <a href={`#${table.game.id}`} aria-current={isChosen}>
      <Icon name={table.icon} /> {useText(table.text)('name')}
    </a>
  );
}

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}
