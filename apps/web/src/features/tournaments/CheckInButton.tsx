import type { CheckIn } from '@crumbtrail/protocol';
import { Button, TAP_GUARD_MS, useIsTappable, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import type { ApiMutation } from '../../shared/api/use-api-mutation';
import { takeSeat } from '../../shared/table-settings/seats';
import { tournamentMessages } from './messages';

interface CheckInButtonProps {
  readonly checkIn: CheckIn;
  readonly mutation: ApiMutation;
  readonly className?: string;
}

export function CheckInButton({ checkIn, mutation, className }: CheckInButtonProps): ReactNode {
  const t = useText(tournamentMessages);
  const isLocked = !useIsTappable(TAP_GUARD_MS) || mutation.isPending;
  return (
    <Button
      tone="gold"
      {...{ className, isLocked }}
      onPress={() => mutation.run(() => takeSeat({ id: checkIn.tableId }))}
    >
      {t('checkIn')}
    </Button>
  );
}
