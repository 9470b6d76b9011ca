import type { Timeline } from '@crumbtrail/client';
import { range } from '@crumbtrail/engine';
import type { GameTable, Mark } from '@crumbtrail/ui';

export interface PlacedMark extends Mark {
  readonly step: number;
}

/** A match at a glance: how each seat stood at each step, and the moments that mattered. */
export interface Race {
  readonly last: number;
  /** For each seat, its heights from 0 to 1, up to the step at which it was put out. */
  readonly lines: readonly (readonly number[])[];
  /** Whether the top of the graph wins. */
  readonly hasGoal: boolean;
  readonly marks: readonly PlacedMark[];
}

export function raceOf({ game, chronicle }: GameTable, timeline: Timeline): Race {
  const { stops, last } = timeline;
  const heights = range(stops[0]?.attendance.departures.length ?? 0).map((seat) => {
    const outAt = stops.findIndex(({ state }) => game.isOut?.(state, seat));
    return (outAt < 0 ? stops : stops.slice(0, outAt + 1)).map(({ state }) => chronicle.standing(state, seat).height);
  });
  const top = chronicle.goal ?? heights.flat().reduce((highest, height) => Math.max(highest, height), 1);
  return {
    last,
    lines: heights.map((line) => line.map((height) => height / top)),
    hasGoal: chronicle.goal !== null,
    marks: chronicle.marks(timeline.events).map((mark) => ({ ...mark, step: timeline.stepOf(mark.seq) })),
  };
}

/** The step of the nearest mark in a direction, or the end of the match where there is none. */
export function markFrom({ marks, last }: Race, step: number, direction: 1 | -1): number {
  return direction > 0
    ? (marks.find((mark) => mark.step > step)?.step ?? last)
    : (marks.findLast((mark) => mark.step < step)?.step ?? 0);
}
