import { itemAt } from '@crumbtrail/engine';
import { gameInfos } from '@crumbtrail/game-ui';
import { Button, LinkButton, useText } from '@crumbtrail/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { NotLoaded } from '../../shell/Notice';
import { botMatch } from '../match/local-matches';
import { StoredReplay } from '../replay/StoredReplay';
import { freshChance } from '../viewer/fresh-chance';
import { Viewer, type ViewerProps } from '../viewer/Viewer';
import { watchMessages } from './messages';
import { useMoveOn } from './use-move-on';

interface IdleReplayProps extends Pick<ViewerProps, 'onBusy'> {
  readonly recent: readonly string[];
  /** How many matches have been shown so far, which picks the next one. */
  readonly turn: number;
  readonly onDone: () => void;
}

type Options = Omit<ViewerProps, 'replay'>;

const BOTS = 4;

/** What Watch shows while no match is live: a recent match, or one between bots. */
export function IdleReplay({ recent, turn, onDone, onBusy }: IdleReplayProps): ReactNode {
  const t = useText(watchMessages);
  const [matchId] = useState(recent[turn % recent.length]);
  const [isAtEnd, setAtEnd] = useState(false);
  useMoveOn(isAtEnd, onDone);

  const options: Options = {
    start: { as: 'all' },
    notice: t(matchId ? 'filler.recent' : 'filler.bots'),
    onMoment: (_, isLast) => setAtEnd(isLast),
    onBusy,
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
  const game = itemAt(gameInfos, turn % gameInfos.length);
  const seats = Math.min(Math.max(BOTS, game.seats.min), game.seats.max);
  const query = useQuery({
    queryKey: ['bot-match', turn],
    queryFn: async () => botMatch(await game.load(), seats, freshChance()),
    staleTime: 'static',
  });
  return query.data ? <Viewer replay={query.data} {...options} /> : <NotLoaded query={query} />;
}
