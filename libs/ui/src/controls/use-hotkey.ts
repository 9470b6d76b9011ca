import { useEffectEvent, useLayoutEffect } from 'react';
import { isOn, usePreference } from './preferences';

/** Whether a key press may be a shortcut: not in a field or modal, with no modifier, and not turned off. */
export function isShortcut({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  if (key.length === 1 && !isOn('shortcuts')) return false;
  const typing = 'input:not([type=checkbox], [type=range]), textarea, select, dialog';
  return !ctrlKey && !metaKey && !altKey && !(target instanceof Element && target.closest(typing));
}

/** `key` is as in `KeyboardEvent.key`, in either case. A key that is held down acts once. Returns the key, if it works. */
export function useHotkey(key: string | undefined, action: () => void): string | undefined {
  const [hasShortcuts] = usePreference('shortcuts');
  const act = useEffectEvent(action);
  // Before the paint, so that a key works as soon as its control shows.
  useLayoutEffect(() => {
    if (!key) return;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key.toLowerCase() !== key.toLowerCase() || event.repeat) return;
      if (!isShortcut(event)) return;
      event.preventDefault();
      act();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [key]);
  return hasShortcuts || key?.length !== 1 ? key : undefined;
}
