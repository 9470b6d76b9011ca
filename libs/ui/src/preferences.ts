import { useMemo, useSyncExternalStore } from 'react';

/** Switches that are on until this browser's user turns them off. */
export type Preference = 'sound' | 'autoPass' | 'shortcuts';

const MAX_KEPT_IDS = 200;

/** Storage can be forbidden, and a choice should still hold until the page closes. */
const chosen = new Map<string, string>();
const listeners = new Set<() => void>();

export function isOn(preference: Preference): boolean {
  return read(preference) !== 'off';
}

export function usePreference(preference: Preference): [boolean, (on: boolean) => void] {
  return [useStored(preference) !== 'off', (on) => write(preference, on ? 'on' : 'off')];
}

/** Ids that this browser keeps: the people whom its user has muted, or the reminders that they have dismissed. */
export function useKeptIds(list: 'muted' | 'dismissed'): [readonly string[], (id: string, isKept: boolean) => void] {
  const stored = useStored(list);
  const ids = useMemo(() => stored.split(' ').filter(Boolean), [stored]);
  const keep = (id: string, isKept: boolean): void => {
    const others = ids.filter((other) => other !== id);
    write(list, (isKept ? [...others, id] : others).slice(-MAX_KEPT_IDS).join(' '));
  };
  return [ids, keep];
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
