import { type GameUi, type Mark, type SeatNames, useSeatWording, useText } from '@crumbtrail/ui';
import { useCallback } from 'react';

/** Returns a function that describes a mark in a sentence. */
export function useMarkText({ scoring }: GameUi, seatNames: SeatNames): (mark: Mark) => string {
  const t = useText(scoring.text);
  const wording = useSeatWording(seatNames);
  return useCallback(({ message, seat, values }) => t(message, { ...wording.about(seat), ...values }), [t, wording]);
}
