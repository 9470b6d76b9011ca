import { useEffect, useEffectEvent } from 'react';

/** False for typing, modal dialogs and the browser's own shortcuts. */
export function isForThePage({ ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  const typing = 'input:not([type=checkbox], [type=range]), textarea, select, dialog';
  return !ctrlKey && !metaKey && !altKey && !(target instanceof Element && target.closest(typing));
}

/** `key` is as in `KeyboardEvent.key`, in either case. A key that is held down acts once. */
export function useHotkey(key: string | undefined, action: () => void): void {
  const act = useEffectEvent(action);
  useEffect(() => {
    if (!key) return;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key.toLowerCase() !== key.toLowerCase() || event.repeat) return;
      if (!isForThePage(event)) return;
      event.preventDefault();
      act();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [key]);
}
