import { useSyncExternalStore } from 'react';

/** True in the export, and while a page is being hydrated. */
export function useIsPrerendered(): boolean {
  return useSyncExternalStore(
    () => () => undefined,
    () => false,
    () => true,
  );
}
