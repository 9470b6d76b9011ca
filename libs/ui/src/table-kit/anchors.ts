import type { Seat } from '@crumbtrail/engine';

/** Props that make an element a place for cards to fly from and to. */
export function anchor(name: string): { 'data-anchor': string } {
  return { 'data-anchor': name };
}

/** Every table has an anchor of this name for each seat. */
export function seatAnchor(seat: Seat): string {
  return `hand-${seat}`;
}

export function centreOfAnchor(name: string): DOMPoint | null {
  const element = document.querySelector(`[data-anchor="${name}"]`);
  return element && centreOf(element);
}

export function centreOf(element: Element): DOMPoint {
  const { left, top, width, height } = element.getBoundingClientRect();
  return new DOMPoint(left + width / 2, top + height / 2);
}
