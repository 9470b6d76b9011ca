import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useEffect, useTransition } from 'react';

type Task = () => Promise<unknown>;

/** For each mutation on the page, a function that clears its last outcome. */
const outcomes = new Set<() => void>();

export interface ApiMutation {
  readonly isPending: boolean;
  readonly error: Error | null;
  readonly isSuccess: boolean;
  /** Clears the last outcome. */
  readonly reset: () => void;
  /** Does nothing while another task runs. If the task returns a string, the page goes to that address. */
  readonly run: (task: Task) => void;
}

/**
 * Runs one change at a time for a group of buttons. When it ends, the page's queries reload. Only the page's latest change
 * shows its outcome.
 */
export function useApiMutation(): ApiMutation {
  const router = useRouter();
  const [isNavigating, startNavigation] = useTransition();
  const mutation = useMutation({
    mutationFn: async (task: Task) => {
      const from = location.pathname;
      const address = await task();
      // A visitor who has left the page meanwhile stays where they went.
      if (typeof address === 'string' && location.pathname === from) startNavigation(() => router.push(address));
    },
  });
  const isPending = mutation.isPending || isNavigating;
  const { error, isSuccess, reset } = mutation;
  const hasOutcome = isSuccess || error !== null;
  useEffect(() => {
    if (!hasOutcome) return;
    outcomes.add(reset);
    return () => void outcomes.delete(reset);
  }, [hasOutcome, reset]);

  const clear = (): void => {
    if (hasOutcome) reset();
  };
  const run = (task: Task): void => {
    if (isPending) return;
    for (const clearOther of outcomes) clearOther();
    mutation.mutate(task);
  };
  return { isPending, error, isSuccess, reset: clear, run };
}
