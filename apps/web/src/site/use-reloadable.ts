import { useCallback, useState } from 'react';
import { type Loaded, useLoaded } from './use-loaded';

/** As {@link useLoaded}, with a way to load it again. The old value stays on show meanwhile. */
export function useReloadable<Value>(load: () => Promise<Value>): Loaded<Value> & { readonly reload: () => void } {
  const [again, setAgain] = useState<{ of: typeof load; load: typeof load } | null>(null);
  const reload = useCallback(() => setAgain({ of: load, load: () => load() }), [load]);
  return { ...useLoaded(again?.of === load ? again.load : load), reload };
}
