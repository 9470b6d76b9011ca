import { createContext } from 'react';
import type { Reserve } from './controls';

/** Each seat's time bank. Empty under a clock that has none. */
export const Banks = createContext<readonly Reserve[]>([]);
