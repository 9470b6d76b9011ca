'use client';

import { type ReactNode, useEffect, useRef } from 'react';
import { idIn, replaceQuery } from '../../shared/navigation/addresses';
import { type Moment, momentIn, queryFor } from '../../shared/navigation/moment';
import { useAddress } from '../../shared/navigation/use-address';
import { NotLoaded } from '../../shell/Notice';
import { StoredReplay } from './StoredReplay';

/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MS = 350;

/** A replay whose address always names the moment and the seat on show. */
export function ReplayScreen(): ReactNode {
  const address = useAddress();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const follow = (moment: Partial<Moment>): void => {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => replaceQuery(queryFor(moment)), ADDRESS_DELAY_MS);
  };

  if (!address) return <NotLoaded />;
  return (
    <StoredReplay key={address.href} id={idIn(address.pathname)} start={momentIn(address.search)} onMoment={follow} />
  );
}
