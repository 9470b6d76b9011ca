import type { LoadedMatch } from '@crumbtrail/client';
import type { Tagged } from '@crumbtrail/engine';
import { tableFor } from '@crumbtrail/table-catalog';
import { useText } from '@crumbtrail/ui';

export interface HearingWords {
  chain(number: number): string;
  command(command: Tagged): { readonly name: string; readonly icon: string };
  /** Null for a reason that the game has no words for. */
  refusal(reason: string | null): string | null;
}

export function useHearing({ game, cards }: Pick<LoadedMatch, 'game' | 'cards'>): HearingWords {
  const { hearing } = tableFor(game);
  const t = useText(hearing.text);
  const why = useText(hearing.refusals);
  return {
    chain: (number) => t('chain', { number }),
    command: (command) => hearing.describe(command, cards, t.locale),
    refusal: (reason) => (`why.${reason ?? ''}` in hearing.refusals.en ? why(`why.${reason ?? ''}`) : null),
  };
}
