import { useEffect, useEffectEvent } from 'react';

/** `key` is as in `KeyboardEvent.key`, in either case. Typing, modal dialogs, shortcuts of the browser and held keys are left alone. */
export function useHotkey(key: string | undefined, action: () => void): void {
  const act = useEffectEvent(action);
  useEffect(() => {
    if (!key) return;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key.toLowerCase() !== key.toLowerCase() || event.repeat) return;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (
        event.target instanceof Element &&
        event.target.closest('input:not([type=checkbox], [type=range]), textarea, select, dialog')
      )
        return;
      event.preventDefault();
      act();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [key]);
}
