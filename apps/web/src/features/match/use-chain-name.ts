import type { Logged } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import { useCallback } from 'react';
import type { MatchWithUi } from '../../shared/games/match-with-ui';

/** Returns a function that names the chain which an event belongs to, such as "Turn 14". */
export function useChainName({ ui, rules }: MatchWithUi, events: readonly Logged[]): (seq: number) => string {
  const t = useText(ui.text);
  return useCallback(
    (seq) => t('chain', { number: events.filter((event) => event.seq <= seq && rules.opensChain(event)).length }),
    [t, rules, events],
  );
}
