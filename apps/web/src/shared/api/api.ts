import { createApi } from '@crumbtrail/client';
import { isScreenPath } from '../navigation/addresses';
import { fetchWithHeadStart } from './head-start';

/** The room's screen may be in a player's browser, and must not be sent what they would be. */
export const api = createApi({ isAnonymous: () => isScreenPath(location.pathname), request: fetchWithHeadStart });
