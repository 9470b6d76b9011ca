import { conservation } from './conservation';
import { determinization } from './determinization';
import { faithfulViews } from './faithful-views';
import type { Law } from './law';
import { legality } from './legality';
import { repeatability } from './repeatability';
import { twinDeals } from './twin-deals';

/** What the platform relies on in every game. */
export const laws: readonly Law[] = [legality, conservation, repeatability, faithfulViews, twinDeals, determinization];
