import { useSyncExternalStore } from 'react';

/** Switches that are on until this browser's user turns them off. */
export type Preference = 'sound' | 'autoPass';

/** Storage can be forbidden, and a choice should still hold until the page closes. */
const chosen = new Map<Preference, boolean>();
const listeners = new Set<() => void>();

export function isOn(preference: Preference): boolean {
  try {
    return chosen.get(preference) ?? localStorage.getItem(`crumbtrail.${preference}`) !== 'off';
  } catch {
    return true;
  }
}

export function usePreference(preference: Preference): [boolean, (on: boolean) => void] {
  const choose = (on: boolean): void => {
    chosen.set(preference, on);
    for (const listener of listeners) listener();
    try {
      localStorage.setItem(`crumbtrail.${preference}`, on ? 'on' : 'off');
    } catch {
      // See `chosen`.
    }
  };
  return [
    useSyncExternalStore(
      subscribe,
      () => isOn(preference),
      () => true,
    ),
    choose,
  ];
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
