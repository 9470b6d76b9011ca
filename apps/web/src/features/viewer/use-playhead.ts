import { useEffect, useState } from 'react';
import type { ScoreGraph } from './score-graph';

export const SPEEDS = [0.5, 1, 2, 4];

/** However long the players took, a step lasts this long at the usual speed. */
const DWELL_MS = { plain: 1100, marked: 2000 };

export interface Playhead {
  readonly step: number;
  readonly hasJumped: boolean;
  readonly isPlaying: boolean;
  readonly speed: number;
  /** Goes to a step and pauses. */
  readonly seek: (step: number) => void;
  /** Moves one step and pauses. Only a step forward is animated. */
  readonly nudge: (direction: 1 | -1) => void;
  /** Plays or pauses. At the end, it restarts. */
  readonly toggle: () => void;
  readonly setSpeed: (speed: number) => void;
}

export function usePlayhead({ last, marks }: ScoreGraph, start: { step: number; isPlaying: boolean }): Playhead {
  const [head, setHead] = useState({ ...start, hasJumped: true });
  const [speed, setSpeed] = useState(1);
  const within = (step: number): number => Math.min(Math.max(step, 0), last);
  const step = within(head.step);
  const isPlaying = head.isPlaying && step < last;

  const dwellMs = DWELL_MS[marks.some((mark) => mark.step === step) ? 'marked' : 'plain'] / speed;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setHead({ step: step + 1, isPlaying: true, hasJumped: false }), dwellMs);
    return () => clearTimeout(timer);
  }, [isPlaying, step, dwellMs]);

  return {
    step,
    hasJumped: head.hasJumped,
    isPlaying,
    speed,
    seek: (to) => setHead({ step: within(to), isPlaying: false, hasJumped: true }),
    nudge: (direction) =>
      setHead((now) => ({ step: within(now.step + direction), isPlaying: false, hasJumped: direction < 0 })),
    toggle: () =>
      setHead(step === last ? { step: 0, isPlaying: true, hasJumped: true } : { ...head, isPlaying: !isPlaying }),
    setSpeed,
  };
}
