import { useCallback, useMemo, useSyncExternalStore } from 'react';
import { createListeners } from '../state/listeners';

/** Settings in local storage, and whether each is on until it is changed. */
const DEFAULTS = { sound: true, buzz: true, autoPass: true, passLowStakes: false, shortcuts: true };

export type Preference = keyof typeof DEFAULTS;

const MAX_STORED_IDS = 200;

/** An in-memory copy, since a browser can block local storage. */
const chosen = new Map<string, string>();
const { subscribe, notify } = createListeners();

export function isOn(preference: Preference): boolean {
  return asFlag(preference, read(preference));
}

export function usePreference(preference: Preference): [boolean, (on: boolean) => void] {
  return [asFlag(preference, useStored(preference)), (on) => write(preference, on ? 'on' : 'off')];
}

type IdList = 'muted' | 'dismissed' | 'read' | 'unsavedCodes' | 'skippedGames';

/** A list of ids in local storage. The oldest drop out. */
export function useStoredIds(list: IdList): [readonly string[], (id: string, isKept: boolean) => void] {
  const stored = useStored(list);
  const keep = useCallback(
    (id: string, isKept: boolean) => {
      const others = idsIn(read(list)).filter((other) => other !== id);
      write(list, (isKept ? [...others, id] : others).slice(-MAX_STORED_IDS).join(' '));
    },
    [list],
  );
  return [useMemo(() => idsIn(stored), [stored]), keep];
}

/** Unsent text, kept in memory, since the sheet that holds its field can close at any moment. */
export function useDraft(key: string): [string, (change: (draft: string) => string) => void] {
  const name = `draft ${key}`;
  return [useStored(name), (change) => remember(name, change(read(name)))];
}

function asFlag(preference: Preference, stored: string): boolean {
  return stored === '' ? DEFAULTS[preference] : stored === 'on';
}

function idsIn(stored: string): string[] {
  return stored.split(' ').filter(Boolean);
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

function remember(key: string, value: string): void {
  chosen.set(key, value);
  notify();
}

function write(key: string, value: string): void {
  remember(key, value);
  try {
    localStorage.setItem(`crumbtrail.${key}`, value);
  } catch {
    // See `chosen`.
  }
}
