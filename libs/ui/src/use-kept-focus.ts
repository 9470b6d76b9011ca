import { useEffect } from 'react';

/**
 * For the root of a page. When the focused control goes, as a played card does, a browser drops the focus to the top of
 * the page. This puts it on the nearest thing left round that control, or on the `data-focus-home` inside that.
 */
export function useKeptFocus(): void {
  useEffect(() => {
    let trail: HTMLElement[] = [];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const remember = (event: FocusEvent): void => {
      trail = event.composedPath().filter((target) => target instanceof HTMLElement);
    };
    const recover = (): void => {
      const [last] = trail;
      const { activeElement, body } = document;
      if (!last || isUsable(last) || (activeElement !== body && activeElement !== last)) return;
      const home = homeIn(trail.find(isUsable) ?? body);
      if (!home) return;
      if (!home.hasAttribute('tabindex')) home.tabIndex = -1;
      home.focus({ preventScroll: true });
    };
    // Later than the change, so that a component which hands the focus on by itself does so first.
    const observer = new MutationObserver(() => {
      if (trail[0] && !isUsable(trail[0])) timer = setTimeout(recover);
    });
    observer.observe(document.body, { childList: true, subtree: true });
    document.addEventListener('focusin', remember);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
      document.removeEventListener('focusin', remember);
    };
  }, []);
}

function isUsable(element: HTMLElement): boolean {
  return element.isConnected && !element.closest('[inert]');
}

function homeIn(survivor: HTMLElement): HTMLElement | null {
  const screen = survivor === document.body ? document.querySelector('main') : survivor;
  if (screen?.closest('dialog, [role=dialog]')) return screen;
  return screen?.closest('main')?.querySelector<HTMLElement>('[data-focus-home]') ?? screen;
}
