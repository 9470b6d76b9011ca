import type { Timeline } from '@crumbtrail/client';
import { range, type Seat } from '@crumbtrail/engine';
import type { Catalogue, Mark } from '@crumbtrail/ui';
import type { MatchWithUi } from '../../shared/games/match-with-ui';

export interface PlacedMark extends Mark {
  readonly step: number;
}

/** The data of the score graph: each seat's standing at each step, and the notable moments. */
export interface ScoreGraph {
  readonly last: number;
  /** For each seat, its heights from 0 to 1, up to the step at which it was put out. */
  readonly lines: readonly (readonly number[])[];
  /** Whether reaching the top of the graph wins the match. */
  readonly hasGoal: boolean;
  readonly marks: readonly PlacedMark[];
  /** Holds the marks' messages. */
  readonly text: Catalogue<string>;
  /** Set if the heights are a review's chances. The line of the seat under review stands out. */
  readonly review?: { readonly seat: Seat | null };
}

export function scoreGraphOf({ rules, ui: { scoring } }: MatchWithUi, timeline: Timeline): ScoreGraph {
  const { stops, last } = timeline;
  const heights = range(stops[0]?.attendance.departures.length ?? 0).map((seat) => {
    const outAt = stops.findIndex(({ state }) => rules.isOut?.(state, seat));
    return (outAt < 0 ? stops : stops.slice(0, outAt + 1)).map(({ state }) => scoring.standing(state, seat).height);
  });
  const top = scoring.goal ?? heights.flat().reduce((highest, height) => Math.max(highest, height), 1);
  return {
    last,
    lines: heights.map((line) => line.map((height) => height / top)),
    hasGoal: scoring.goal !== null,
    text: scoring.text,
    marks: scoring.marks(timeline.events).map((mark) => ({ ...mark, step: timeline.stepOf(mark.seq) })),
  };
}

/** The step of the nearest mark in a direction, or the end of the match where there is none. */
export function markFrom({ marks, last }: ScoreGraph, step: number, direction: 1 | -1): number {
  return direction > 0
    ? (marks.find((mark) => mark.step > step)?.step ?? last)
    : (marks.findLast((mark) => mark.step < step)?.step ?? 0);
}
