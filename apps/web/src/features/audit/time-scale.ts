import { sum } from '@crumbtrail/engine';
import type { Step } from '@crumbtrail/protocol';

/** Extra width after the last step, for late commands, in the units of a step's width. */
const TAIL = { width: 1.1, ms: 1000 };

/**
 * Where a time falls along the lanes, from 0 to 100. A move may take half a minute and a race 80 ms, so each step gets a
 * readable width, and time is even only within one.
 */
export function timeScale(steps: readonly Step[], latest: number): (at: number) => number {
  const end = steps.at(-1)?.endedAt ?? latest;
  const hasWindows = steps.some(({ kind }) => kind === 'window');
  const spans = [
    ...steps.map(({ kind, openedAt, endedAt }) => ({
      from: openedAt,
      to: endedAt,
      width: hasWindows && kind === 'move' ? 0.6 : 1 + Math.min(Math.sqrt((endedAt - openedAt) / 4000), 1),
    })),
    { from: end, to: Math.max(latest, end + TAIL.ms), width: TAIL.width },
  ];
  const total = sum(spans.map(({ width }) => width));
  const passed = (at: number, from: number, to: number): number =>
    at >= to ? 1 : at <= from ? 0 : (at - from) / (to - from);
  return (at) => (100 * sum(spans.map(({ from, to, width }) => width * passed(at, from, to)))) / total;
}

/** Assigns each mark a row, so that no two labels overlap. */
export function rowsFor(places: readonly number[], labelWidth: number): number[] {
  const freeFrom: number[] = [];
  return places.map((place) => {
    const start = place > 100 - labelWidth ? place - labelWidth : place;
    const free = freeFrom.findIndex((end) => end <= start);
    const row = free < 0 ? freeFrom.length : free;
    freeFrom[row] = start + labelWidth;
    return row;
  });
}
