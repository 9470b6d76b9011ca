import { useMemo, useSyncExternalStore } from 'react';

/** Switches that are on until this browser's user turns them off. */
export type Preference = 'sound' | 'autoPass';

const MAX_MUTED = 200;

/** Storage can be forbidden, and a choice should still hold until the page closes. */
const chosen = new Map<string, string>();
const listeners = new Set<() => void>();

export function isOn(preference: Preference): boolean {
  return read(preference) !== 'off';
}

export function usePreference(preference: Preference): [boolean, (on: boolean) => void] {
  return [useStored(preference) !== 'off', (on) => write(preference, on ? 'on' : 'off')];
}

/** The ids of the people whom this browser's user would rather not hear. */
export function useMutedPeople(): { muted: readonly string[]; setMuted: (userId: string, isMuted: boolean) => void } {
  const stored = useStored('muted');
  const muted = useMemo(() => stored.split(' ').filter(Boolean), [stored]);
  const setMuted = (userId: string, isMuted: boolean): void => {
    const others = muted.filter((id) => id !== userId);
    write('muted', (isMuted ? [...others, userId] : others).slice(-MAX_MUTED).join(' '));
  };
  return { muted, setMuted };
}

function useStored(key: string): string {
  return useSyncExternalStore(
    subscribe,
    () => read(key),
    () => '',
  );
}

function read(key: string): string {
  try {
    return chosen.get(key) ?? localStorage.getItem(`crumbtrail.${key}`) ?? '';
  } catch {
    return '';
  }
}

function write(key: string, value: string): void {
  chosen.set(key, value);
  for (const listener of listeners) listener();
  try {
    localStorage.setItem(`crumbtrail.${key}`, value);
  } catch {
    // See `chosen`.
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
