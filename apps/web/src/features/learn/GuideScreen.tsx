'use client';

import { gameInfo } from '@crumbtrail/game-ui';
import { useQuery } from '@tanstack/react-query';
import { useParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { NotLoaded } from '../../shell/Notice';
import { loadGuide } from './guide-positions';
import { GuidedMatch } from './GuidedMatch';

export function GuideScreen(): ReactNode {
  const game = gameInfo(useParams<{ game: string }>().game);
  const query = useQuery({ queryKey: ['guide', game.id], queryFn: () => loadGuide(game), staleTime: 'static' });
  return query.data ? <GuidedMatch {...query.data} /> : <NotLoaded query={query} />;
}
