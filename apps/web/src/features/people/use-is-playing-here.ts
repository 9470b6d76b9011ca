import { usePathname } from 'next/navigation';
import { idIn } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';

/** Whether this page shows a live match in which the viewer has a seat. */
export function useIsPlayingHere(): boolean {
  const here = idIn(usePathname());
  return useSession().presence?.matches.some(({ tableId }) => tableId === here) === true;
}
