import type { User } from '@crumbtrail/protocol';
import type { BlocksService } from '../blocks/blocks.service';

/**
 * Reads once who has blocked any of these speakers, and returns a function that gives each viewer their frame. Those
 * who have blocked none of them are all given the same object, so that it is serialised once.
 */
export async function withoutBlocked<Said, Frame>(
  blocks: BlocksService,
  said: readonly Said[],
  speakerOf: (one: Said) => string | null | undefined,
  frameOf: (shown: readonly Said[]) => Frame,
): Promise<(viewer: User | null) => Frame> {
  const blockers = await blocks.blockersOf(said.flatMap((one) => speakerOf(one) ?? []));
  const whole = frameOf(said);
  return (viewer) => {
    const blocked = viewer && blockers.get(viewer.id);
    return blocked ? frameOf(said.filter((one) => !blocked.includes(speakerOf(one) ?? ''))) : whole;
  };
}
