import { type Mark, type SeatNames, useSeatWording, useText } from '@crumbtrail/ui';
import { useCallback } from 'react';
import type { ScoreGraph } from './score-graph';

/** Returns a function that describes a mark in a sentence. */
export function useMarkText({ text }: ScoreGraph, seatNames: SeatNames): (mark: Mark) => string {
  const t = useText(text);
  const wording = useSeatWording(seatNames);
  return useCallback(({ message, seat, values }) => t(message, { ...wording.about(seat), ...values }), [t, wording]);
}
