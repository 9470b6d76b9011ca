import { isShortcut } from '@crumbtrail/ui';
import { useEffectEvent, useLayoutEffect } from 'react';

/** Actions by `KeyboardEvent.key`. An arrow with Shift is named `Shift+ArrowLeft`. */
export type Keys = Readonly<Record<string, (() => void) | undefined>>;

/** For each key, the elements in which it keeps its default action. */
const CLAIMED_BY: Readonly<Record<string, string | undefined>> = {
  ' ': 'button, input, [role=dialog]',
  Home: '[role=dialog]',
  End: '[role=dialog]',
};

/** Binds keyboard shortcuts. Only the arrows repeat while held. */
export function useKeys(keys: Keys): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, shiftKey, repeat, target } = event;
    const isArrow = key.startsWith('Arrow');
    const action = keys[isArrow && shiftKey ? `Shift+${key}` : key];
    const claimant = CLAIMED_BY[key];
    const isClaimed = claimant !== undefined && target instanceof Element && target.closest(claimant);
    if (!action || isClaimed || !isShortcut(event)) return;
    event.preventDefault();
    if (isArrow || !repeat) action();
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
