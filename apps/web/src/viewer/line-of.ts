import { itemAt, type Seat } from '@crumbtrail/engine';
import { seatColour } from '@crumbtrail/ui';

const DASHES = ['none', '9 4', '0.1 4', '9 4 0.1 4', '3 4', '16 4 0.1 4 0.1 4'];

/** How a seat's line is drawn. Its dashes tell it apart for those who cannot go by its colour. */
export function lineOf(seat: Seat): { stroke: string; strokeDasharray: string } {
  return { stroke: seatColour(seat), strokeDasharray: itemAt(DASHES, seat % DASHES.length) };
}
