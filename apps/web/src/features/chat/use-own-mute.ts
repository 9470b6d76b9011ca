import type { OwnMeasure } from '@crumbtrail/protocol';
import { longestSanction } from '../../shared/session/sanctions';
import { useSession } from '../../shared/session/session';
import { useMsLeft } from '../../shared/session/use-ms-left';

/** The viewer's longest mute, while it lasts. The server sends nothing when one runs out. */
export function useOwnMute(): OwnMeasure | undefined {
  const longest = longestSanction(useSession().presence?.measures ?? [], 'mute');
  return useMsLeft(longest?.until ?? null) > 0 ? longest : undefined;
}
