import { KEPT_MS } from '../webhook/lifetimes';
import type { Story, Subject } from './news.store';

/** No setting lifts this: it is what keeps one person from filling the channel. */
const MOST_BY_ORGANISER = 3;

/** The candidates for which there is room. The caps count an hour, which is as long as every story is sure to be kept. */
export function withinCaps(
  candidates: readonly Subject[],
  stories: readonly Pick<Story, 'organiserId' | 'openedAt'>[],
  mostInAll: number,
  now: number,
): Subject[] {
  const organisers = stories.filter(({ openedAt }) => now - openedAt < KEPT_MS).map(({ organiserId }) => organiserId);
  const chosen: Subject[] = [];
  for (const candidate of candidates) {
    const own = organisers.filter((id) => id === candidate.organiserId).length;
    if (organisers.length >= mostInAll || own >= MOST_BY_ORGANISER) continue;
    chosen.push(candidate);
    organisers.push(candidate.organiserId);
  }
  return chosen;
}
