import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useTransition } from 'react';

type Task = () => Promise<unknown>;

export interface ApiMutation {
  readonly isPending: boolean;
  readonly error: Error | null;
  /** Does nothing while another task runs. If the task returns a string, the page goes to that address. */
  readonly run: (task: Task) => void;
}

/** Runs one change at a time for a group of buttons. When it ends, the page's queries reload. */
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
  const run = (task: Task): void => {
    if (!isPending) mutation.mutate(task);
  };
  return { isPending, error: mutation.error, run };
}
