import { Button, type GameInfo, LinkButton } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useQueueGames } from '../../shared/games/use-queue-games';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';

interface RankedButtonProps {
  readonly game: GameInfo;
  readonly tone: 'gold' | 'blue';
  readonly children: ReactNode;
}

/** Joins the queue and opens the lobby. Someone with no account is led to make one. */
export function RankedButton({ game, tone, children }: RankedButtonProps): ReactNode {
  const { user } = useSession();
  const mutation = useApiMutation();
  const { joinFor } = useQueueGames();
  return user?.account ? (
    <>
      <Button tone={tone} isLocked={mutation.isPending} onPress={() => mutation.run(() => joinFor(game.id))}>
        {children}
      </Button>
      <ErrorLine error={mutation.error} />
    </>
  ) : (
    <LinkButton tone={tone} href={addresses.signUp}>
      {children}
    </LinkButton>
  );
}
