import { itemAt, type Seat } from '@crumbtrail/engine';
import { seatColour } from '@crumbtrail/ui';
import type { CSSProperties } from 'react';

const DASHES = ['none', '9 4', '0.1 4', '9 4 0.1 4', '3 4', '16 4 0.1 4 0.1 4'];

/** How a seat's line is drawn. Beside a legend, its dashes tell it apart for those who cannot go by its colour. */
export function lineOf(seat: Seat): CSSProperties {
  return { stroke: seatColour(seat), '--dashes': itemAt(DASHES, seat % DASHES.length) } as CSSProperties;
}
