import { conservation } from './conservation';
import { faithfulViews } from './faithful-views';
import type { Law } from './law';
import { legality } from './legality';
import { plausibleGuesses } from './plausible-guesses';
import { repeatability } from './repeatability';
import { twinDeals } from './twin-deals';

/** What the platform relies on in every game. */
export const laws: readonly Law[] = [legality, conservation, repeatability, faithfulViews, twinDeals, plausibleGuesses];
