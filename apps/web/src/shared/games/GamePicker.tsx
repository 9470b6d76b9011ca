import { itemAt } from '@crumbtrail/engine';
import { gameInfos } from '@crumbtrail/game-ui';
import { type GameInfo, Icon, Link, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useAddress } from '../navigation/use-address';
import styles from './GamePicker.module.css';
import { gameMessages } from './messages';

/** The game is in the address, so a link can lead to it and Back returns to it. */
export function useChosenGame(): GameInfo {
  const id = useAddress()?.hash.slice(1);
  return gameInfos.find((game) => game.id === id) ?? itemAt(gameInfos, 0);
}

export function GamePicker({ chosen }: { chosen: GameInfo }): ReactNode {
  return (
    <nav className={styles.games} aria-label={useText(gameMessages)('games')}>
      {gameInfos.map((game) => (
        <GameLink key={game.id} game={game} isChosen={game === chosen} />
      ))}
    </nav>
  );
}

function GameLink({ game, isChosen }: { game: GameInfo; isChosen: boolean }): ReactNode {
  return (
    <Link href={`#${game.id}`} aria-current={isChosen} scroll={false}>
      <Icon name={game.icon} /> {useText(game.text)('name')}
    </Link>
  );
}
