import type { OwnMeasure } from '@crumbtrail/protocol';
import { useSession } from '../../shared/session/session';
import { useMsLeft } from '../../shared/session/use-ms-left';

/** The viewer's longest mute, while it lasts. The server sends nothing when one runs out. */
export function useOwnMute(): OwnMeasure | undefined {
  const mutes = useSession().presence?.measures.filter(({ kind }) => kind === 'mute') ?? [];
  const [longest] = mutes.sort((a, b) => (b.until ?? 0) - (a.until ?? 0));
  return useMsLeft(longest?.until ?? null) > 0 ? longest : undefined;
}
