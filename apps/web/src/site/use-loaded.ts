import { useEffect, useState } from 'react';
import { type Trouble, troubleOf } from './api';

export type Loaded<Value> =
  { readonly value: Value; readonly trouble?: never } | { readonly value?: never; readonly trouble?: Trouble };

const RETRY_MS = 1500;

/** Calls `load` whenever it changes, and keeps trying while the server is out of reach. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let isWanted = true;
    let attempts = 0;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const attempt = async (): Promise<void> => {
      const outcome: Loaded<Value> = await load().then(
        (value) => ({ value }),
        (error: unknown) => ({ trouble: troubleOf(error) }),
      );
      if (!isWanted) return;
      // A cookie that the server no longer knows is cleared by the very request that it fails.
      if (outcome.trouble === 'unauthorized' && attempts++ === 0) return attempt();
      setLoaded(outcome);
      if (mayPass(outcome.trouble)) retry = setTimeout(() => void attempt(), RETRY_MS);
    };
    void attempt();
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [load]);
  return loaded;
}

export function mayPass(trouble: Trouble | undefined): boolean {
  return trouble === 'offline' || trouble === 'unavailable';
}
