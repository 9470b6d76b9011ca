import { useMemo, useSyncExternalStore } from 'react';

/** Settings in local storage. Each is on by default. */
export type Preference = 'sound' | 'autoPass' | 'shortcuts';

const MAX_STORED_IDS = 200;

/** An in-memory copy, since a browser can block local storage. */
const chosen = new Map<string, string>();
const listeners = new Set<() => void>();

export function isOn(preference: Preference): boolean {
  return read(preference) !== 'off';
}

export function usePreference(preference: Preference): [boolean, (on: boolean) => void] {
  return [useStored(preference) !== 'off', (on) => write(preference, on ? 'on' : 'off')];
}

/** A list of ids in local storage: muted people, or dismissed reminders. */
export function useStoredIds(list: 'muted' | 'dismissed'): [readonly string[], (id: string, isKept: boolean) => void] {
  const stored = useStored(list);
  const ids = useMemo(() => stored.split(' ').filter(Boolean), [stored]);
  const keep = (id: string, isKept: boolean): void => {
    const others = ids.filter((other) => other !== id);
    write(list, (isKept ? [...others, id] : others).slice(-MAX_STORED_IDS).join(' '));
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
