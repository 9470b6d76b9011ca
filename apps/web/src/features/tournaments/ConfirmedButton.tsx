import { Button, Confirm, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import type { ApiMutation } from '../../shared/api/use-api-mutation';
import { tournamentMessages } from './messages';

interface ConfirmedButtonProps {
  readonly label: string;
  readonly question: string;
  readonly yes: string;
  readonly mutation: ApiMutation;
  readonly task: () => Promise<unknown>;
}

/** A button for something that cannot be undone, which asks first. */
export function ConfirmedButton({ label, question, yes, mutation, task }: ConfirmedButtonProps): ReactNode {
  const t = useText(tournamentMessages);
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return isAsking ? (
    <Confirm
      {...{ question, yes }}
      no={t('back')}
      isLocked={mutation.isPending}
      onYes={() => mutation.run(() => task().finally(close))}
      onNo={close}
    />
  ) : (
    <Button onPress={() => setAsking(true)}>{label}</Button>
  );
}
