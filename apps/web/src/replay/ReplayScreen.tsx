'use client';

import { type ReactNode, useEffect, useRef } from 'react';
import { idInAddress, replaceQuery } from '../site/addresses';
import { NotLoaded } from '../site/Notice';
import { useQueryAtLoad } from '../site/use-query-at-load';
import { type Moment, momentIn, queryFor } from '../viewer/moment';
import { StoredReplay } from './StoredReplay';

/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MS = 350;

/** A replay whose address always names the moment and the seat on show. */
export function ReplayScreen(): ReactNode {
  const query = useQueryAtLoad();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const follow = (moment: Moment): void => {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => replaceQuery(queryFor(moment)), ADDRESS_DELAY_MS);
  };

  if (query === null) return <NotLoaded />;
  return <StoredReplay id={idInAddress()} start={momentIn(query)} onMoment={follow} />;
}
