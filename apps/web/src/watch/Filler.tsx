import { itemAt } from '@crumbtrail/engine';
import { gameTables } from '@crumbtrail/table-catalog';
import { Button, LinkButton, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { StoredReplay } from '../replay/StoredReplay';
import { addresses } from '../site/addresses';
import { freshChance } from '../viewer/fresh-chance';
import { botMatch } from '../viewer/local-matches';
import { Viewer, type ViewerProps } from '../viewer/Viewer';
import { watchMessages } from './messages';
import { useMoveOn } from './use-move-on';

interface FillerProps extends Pick<ViewerProps, 'onPlayOn'> {
  readonly recent: readonly string[];
  /** How many matches have been shown before, so that each turn brings another. */
  readonly turn: number;
  readonly onDone: () => void;
}

type Options = Omit<ViewerProps, 'reel'>;

const BOTS = 4;

/** What Watch shows while nobody is playing, with all hands open. */
export function Filler({ recent, turn, onDone, onPlayOn }: FillerProps): ReactNode {
  const t = useText(watchMessages);
  const [matchId] = useState(recent[turn % recent.length]);
  const [isAtEnd, setAtEnd] = useState(false);
  useMoveOn(isAtEnd, onDone);

  const options: Options = {
    start: { as: 'all' },
    notice: t(matchId ? 'filler.recent' : 'filler.bots'),
    onMoment: (_, isLast) => setAtEnd(isLast),
    onPlayOn,
    extraActions: () => (
      <>
        <Button onPress={onDone}>{t('another')}</Button>
        <LinkButton href={addresses.archive}>{t('archive')}</LinkButton>
      </>
    ),
  };
  return matchId ? <StoredReplay id={matchId} {...options} /> : <Bots turn={turn} {...options} />;
}

function Bots({ turn, ...options }: Options & { turn: number }): ReactNode {
  const [reel] = useState(() => {
    const { game } = itemAt(gameTables, turn % gameTables.length);
    return botMatch(game, Math.min(Math.max(BOTS, game.seats.min), game.seats.max), freshChance());
  });
  return <Viewer reel={reel} {...options} />;
}
