import type { Tagged } from '@crumbtrail/engine';
import { useText } from '@crumbtrail/ui';
import type { MatchWithUi } from '../../shared/games/match-with-ui';

export interface DisputeText {
  chain(number: number): string;
  command(command: Tagged): { readonly name: string; readonly icon: string };
  /** Null for a reason that the game has no words for. */
  refusal(reason: string | null): string | null;
}

export function useDisputeWording({ ui, cards }: MatchWithUi): DisputeText {
  const { disputeWording } = ui;
  const t = useText(ui.text);
  const why = useText(disputeWording.refusals);
  return {
    chain: (number) => t('chain', { number }),
    command: (command) => disputeWording.describe(command, cards, t.locale),
    refusal: (reason) => (`why.${reason ?? ''}` in disputeWording.refusals.en ? why(`why.${reason ?? ''}`) : null),
  };
}
