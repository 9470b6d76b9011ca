'use client';

import { tableFor } from '@crumbtrail/table-catalog';
import { useParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { NotLoaded } from '../site/Notice';
import { GuidedMatch } from './GuidedMatch';
import { useLessons } from './use-lessons';

export function GuideScreen(): ReactNode {
  const table = tableFor(useParams<{ game: string }>().game);
  const { value: lessons, trouble } = useLessons(table);
  return lessons ? <GuidedMatch table={table} lessons={lessons} /> : <NotLoaded trouble={trouble} />;
}
