import { useEffect } from 'react';

/**
 * Call this once, at the root. When the focused control is removed or hidden, as a played card is, a browser resets the focus
 * to the top of the page. This moves it to the nearest remaining ancestor, or to the `data-focus-home` element.
 */
export function useFocusRecovery(): void {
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
    // Deferred, so that a component that moves the focus itself goes first.
    const observer = new MutationObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(recover);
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
  return element.getClientRects().length > 0 && !element.closest('[inert]');
}

function homeIn(survivor: HTMLElement): HTMLElement | null {
  const screen = survivor === document.body ? document.querySelector('main') : survivor;
  if (screen?.closest('dialog, [role=dialog]')) return screen;
  return screen?.closest('main')?.querySelector<HTMLElement>('[data-focus-home]') ?? screen;
}
