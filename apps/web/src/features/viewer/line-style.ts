import { itemAt, type Seat } from '@crumbtrail/engine';
import { seatColour } from '@crumbtrail/ui';
import type { CSSProperties } from 'react';

const DASHES = ['none', '9 4', '0.1 4', '9 4 0.1 4', '3 4', '16 4 0.1 4 0.1 4'];

/** The style of a seat's line on the graph. Its dashes identify it without colour. */
export function lineStyle(seat: Seat): CSSProperties {
  return { stroke: seatColour(seat), '--dashes': itemAt(DASHES, seat % DASHES.length) } as CSSProperties;
}
