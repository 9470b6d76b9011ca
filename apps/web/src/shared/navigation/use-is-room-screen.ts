import { usePathname } from 'next/navigation';
import { addresses } from './addresses';

/** A TV may be signed in as a player, and must not ring or leave for their match. */
export function useIsRoomScreen(): boolean {
  return usePathname().startsWith(addresses.screen(''));
}
