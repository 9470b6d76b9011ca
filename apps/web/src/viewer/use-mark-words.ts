import { type Company, type GameTable, type Mark, useCast, useText } from '@crumbtrail/ui';
import { useCallback } from 'react';

/** Gives the way to put a mark in a sentence. */
export function useMarkWords({ chronicle }: GameTable, company: Company): (mark: Mark) => string {
  const t = useText(chronicle.text);
  const cast = useCast(company);
  return useCallback(({ message, seat, values }) => t(message, { ...cast.about(seat), ...values }), [t, cast]);
}
